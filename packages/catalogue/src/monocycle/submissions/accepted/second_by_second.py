#!/usr/bin/env python3
"""Follows every state (cell, heading, colour) that is first reached at each second."""
NORTH, GREEN = 0, 0
STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)


def moves(maze, row, col, heading, colour):
    yield row, col, (heading + 1) % 4, colour
    yield row, col, (heading - 1) % 4, colour
    row, col = row + STEPS[heading][0], col + STEPS[heading][1]
    if 0 <= row < len(maze) and 0 <= col < len(maze[0]) and maze[row][col] != "#":
        yield row, col, heading, (colour + 1) % 5


def result(maze):
    front = {(row, line.index("S"), NORTH, GREEN) for row, line in enumerate(maze) if "S" in line}
    seen, time = set(front), 0
    while front:
        if any(maze[row][col] == "T" and colour == GREEN for row, col, _, colour in front):
            return f"minimum time = {time} sec"
        front = {after for state in front for after in moves(maze, *state)} - seen
        seen |= front
        time += 1
    return "destination not reachable"


reports = []
for size in iter(input, "0 0"):
    maze = [input() for _ in range(int(size.split()[0]))]
    reports.append(f"Case #{len(reports) + 1}\n{result(maze)}")
print("\n\n".join(reports))
