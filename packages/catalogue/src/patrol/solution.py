# patrol (UVa 1600): breadth-first search over the cell and the number of walls in a row.
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def fewest_moves():
    rows, cols = map(int, input().split())
    k = int(input())
    yard = [input().split() for _ in range(rows)]
    visited = {(0, 0, 0)}
    queue = deque([(0, 0, 0, 0)])
    while queue:
        row, col, streak, moves = queue.popleft()
        if row == rows - 1 and col == cols - 1:
            return moves
        for down, right in STEPS:
            r, c = row + down, col + right
            if 0 <= r < rows and 0 <= c < cols:
                now = streak + 1 if yard[r][c] == "1" else 0
                if now <= k and (r, c, now) not in visited:
                    visited.add((r, c, now))
                    queue.append((r, c, now, moves + 1))
    return -1


for _ in range(int(input())):
    print(fewest_moves())
