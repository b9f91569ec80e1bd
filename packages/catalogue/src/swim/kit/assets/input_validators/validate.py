#!/usr/bin/env python3
"""Exits with 42 if standard input is a legal swim input, and with 43 if it is not."""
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


def read_end(rows, role):
    expected = f"the row and column of the {role}, on water"
    row, col = map(int, read("1?[0-9] 1?[0-9]", expected).split())
    require(max(row, col) < len(rows) and rows[row][col] == "0", expected)
    return row, col


for _ in range(int(read("[1-9][0-9]{0,17}", "the number of cases"))):
    side = int(read("[2-9]|1[0-5]", "a side from 2 to 15"))
    pattern = " ".join(["[012]"] * side)
    rows = [read(pattern, f"{side} of 0, 1 and 2, one blank apart").split() for _ in range(side)]
    require(read_end(rows, "start") != read_end(rows, "goal"), "a goal that is not the start")
require(lines[lines_read:] == [""], "nothing after this line")
sys.exit(42)
