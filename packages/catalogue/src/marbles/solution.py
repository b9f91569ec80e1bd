# marbles (BOJ 13460): breadth-first search over the cells of both marbles.
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

rows, cols = map(int, input().split())
board = [input() for _ in range(rows)]


def find(mark):
    return next((row, line.index(mark)) for row, line in enumerate(board) if mark in line)


def roll(marble, down, right):
    """Where a marble would stop if it were alone, and how far it rolls."""
    row, col = marble
    cells = 0
    while board[row][col] != "O" and board[row + down][col + right] != "#":
        row, col, cells = row + down, col + right, cells + 1
    return (row, col), cells


def fewest_tilts():
    hole = find("O")
    tilts = {(find("R"), find("B")): 0}
    queue = deque(tilts)
    while queue:
        before = queue.popleft()
        if tilts[before] == 10:
            break
        for down, right in STEPS:
            red, red_cells = roll(before[0], down, right)
            blue, blue_cells = roll(before[1], down, right)
            if blue == hole:
                continue
            if red == hole:
                return tilts[before] + 1
            # The marble that rolled further was behind, so it stops one cell short.
            if red == blue and red_cells > blue_cells:
                red = (red[0] - down, red[1] - right)
            elif red == blue:
                blue = (blue[0] - down, blue[1] - right)
            if (red, blue) not in tilts:
                tilts[red, blue] = tilts[before] + 1
                queue.append((red, blue))
    return -1


print(fewest_tilts())
