#!/usr/bin/env python3
"""Wrong: it swims round every whirlpool, though waiting for one may be quicker, or the only way."""
for number in range(1, int(input()) + 1):
    rows = [input().split() for _ in range(int(input()))]
    water = {complex(r, c) for r, row in enumerate(rows) for c, x in enumerate(row) if x == "0"}
    start, goal = (complex(*map(int, input().split())) for _ in range(2))
    front, time = {start}, 0
    while front and goal not in front:
        water -= front
        front = {cell + step for cell in front for step in (-1, 1j, 1, -1j)} & water
        time += 1
    print(f"#{number} {time if front else -1}")
