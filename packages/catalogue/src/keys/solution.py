# keys (BOJ 1194): breadth-first search over the cell and the keys held, one bit for each key.
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def fewest_steps():
    rows, cols = map(int, input().split())
    maze = [input() for _ in range(rows)]
    row, col = next((row, line.index("0")) for row, line in enumerate(maze) if "0" in line)
    visited = [[[False] * 64 for _ in range(cols)] for _ in range(rows)]
    visited[row][col][0] = True
    queue = deque([(row, col, 0, 0)])
    while queue:
        row, col, keys, steps = queue.popleft()
        if maze[row][col] == "1":
            return steps
        for down, right in STEPS:
            r, c = row + down, col + right
            if not (0 <= r < rows and 0 <= c < cols) or maze[r][c] == "#":
                continue
            cell, held = maze[r][c], keys
            if cell in "abcdef":
                held |= 1 << "abcdef".index(cell)
            if cell in "ABCDEF" and not held & (1 << "ABCDEF".index(cell)):
                continue
            if not visited[r][c][held]:
                visited[r][c][held] = True
                queue.append((r, c, held, steps + 1))
    return -1


print(fewest_steps())
