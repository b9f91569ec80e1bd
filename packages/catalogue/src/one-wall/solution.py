# one-wall (BOJ 2206): breadth-first search, with a visited flag for each cell before and after the break.
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def shortest():
    rows, cols = map(int, input().split())
    grid = [input() for _ in range(rows)]
    visited = [[[False] * cols for _ in range(rows)] for _ in range(2)]
    visited[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])
    while queue:
        row, col, broken, length = queue.popleft()
        if row == rows - 1 and col == cols - 1:
            return length
        for down, right in STEPS:
            r, c = row + down, col + right
            if 0 <= r < rows and 0 <= c < cols:
                now = broken + 1 if grid[r][c] == "1" else broken
                if now <= 1 and not visited[now][r][c]:
                    visited[now][r][c] = True
                    queue.append((r, c, now, length + 1))
    return -1


print(shortest())
