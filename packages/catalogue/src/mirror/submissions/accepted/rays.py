#!/usr/bin/env python3
"""A breadth-first search whose one move is a whole ray: round k lights all that k mirrors can."""


def ray(house, row, col, down, right):
    """The cells that light crosses from (row, col), until a wall or the edge."""
    row, col = row + down, col + right
    while 0 <= row < len(house) and 0 <= col < len(house) and house[row][col] != "*":
        yield row, col
        row, col = row + down, col + right


def fewest_mirrors(house):
    side = len(house)
    start, goal = [(r, c) for r in range(side) for c in range(side) if house[r][c] == "#"]
    sources, seen, mirrors = [start], {start}, 0
    while sources:
        spots = []
        for source in sources:
            for step in (-1, 0), (0, 1), (1, 0), (0, -1):
                # A ray goes on past a spot that is seen: what lies beyond may still be dark.
                for row, col in ray(house, *source, *step):
                    if (row, col) == goal:
                        return mirrors
                    if house[row][col] == "!" and (row, col) not in seen:
                        seen.add((row, col))
                        spots.append((row, col))
        sources, mirrors = spots, mirrors + 1
    return -1


print(fewest_mirrors([input() for _ in range(int(input()))]))
