#!/usr/bin/env python3
"""Exits with 42 if standard input is a legal monocycle input, and with 43 if it is not."""
import re
import sys

lines = sys.stdin.buffer.read().decode("latin-1").split("\n")
lines_read = 0


def require(holds, expected):
    if not holds:
        print(f"line {lines_read}: expected {expected}", file=sys.stderr)
        sys.exit(43)


def read(pattern, expected):
    global lines_read
    lines_read += 1
    require(lines_read < len(lines), f"{expected}, and a newline")
    require(re.fullmatch(pattern, lines[lines_read - 1]), expected)
    return lines[lines_read - 1]


SIDE = "([1-9]|1[0-9]|2[0-5])"
size = read(f"{SIDE} {SIDE}", "rows and columns from 1 to 25")
while size != "0 0":
    rows, cols = map(int, size.split())
    cells = "".join(read(f"[!-~]{{{cols}}}", f"{cols} visible characters") for _ in range(rows))
    require(cells.count("S") == 1 and cells.count("T") == 1, "exactly one S and one T")
    size = read(f"{SIDE} {SIDE}|0 0", "rows and columns from 1 to 25, or 0 0")
require(lines[lines_read:] == [""], "nothing after this line")
sys.exit(42)
