#!/usr/bin/env python3
"""Exits with 42 if standard input is a legal mirror input, and with 43 if it is not."""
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


def lit_cells(rows, door):
    beams = [(*door, dr, dc) for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1))]
    seen = set(beams)
    while beams:
        r, c, dr, dc = beams.pop()
        r, c = r + dr, c + dc
        if 0 <= r < len(rows) and 0 <= c < len(rows) and rows[r][c] != "*":
            ways = [(dr, dc), (dc, dr), (-dc, -dr)] if rows[r][c] == "!" else [(dr, dc)]
            fresh = {(r, c, *way) for way in ways} - seen
            seen |= fresh
            beams += fresh
    return {beam[:2] for beam in seen}


side = int(read("[2-9]|[1-4][0-9]|50", "a side from 2 to 50"))
rows = [read(f"[#!*.]{{{side}}}", f"{side} of # ! * and .") for _ in range(side)]
doors = [(r, c) for r in range(side) for c in range(side) if rows[r][c] == "#"]
require(len(doors) == 2, "exactly two doors")
require(doors[1] in lit_cells(rows, doors[0]), "a house with an answer")
require(lines[lines_read:] == [""], "nothing after this line")
sys.exit(42)
