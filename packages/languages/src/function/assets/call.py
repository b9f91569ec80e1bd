"""Loads a learner's file, calls its `solution` on the grid, and prints what that returns.

Usage: call.py LAUNCHER ARGUMENTS...
"""

import numbers
import os
import sys

rows = [line.split() if IS_SPACED else line for line in sys.stdin.read().splitlines()[HEADER_LINES:]]
grid = [list(map(int, row)) if IS_NUMBERS else "".join(row) for row in rows]

# From here on, what the program prints goes to standard error.
answer_file = os.dup(1)
os.dup2(2, 1)

del sys.argv[0]
with open(sys.argv[0], encoding="utf-8") as source:
    launcher = compile(source.read(), sys.argv[0], "exec")
try:
    exec(launcher, {"__name__": "__main__"})
except SystemExit:
    # An exit() at the bottom ends only the loading.
    if not hasattr(sys.modules["__main__"], "solution"):
        raise

answer = sys.modules["__main__"].solution(grid)
if isinstance(answer, float) and answer.is_integer():
    answer = int(answer)
is_number = isinstance(answer, numbers.Number) and not isinstance(answer, bool)
ending = "\n" if is_number else "\x1f" + type(answer).__name__
os.write(answer_file, (str(answer) + ending).encode())
