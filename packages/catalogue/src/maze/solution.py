# maze (BOJ 2178): breadth-first search. Each cell notes how many cells the route to it has.
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]

rows, cols = map(int, input().split())
maze = [input() for _ in range(rows)]
length = [[0] * cols for _ in range(rows)]
length[0][0] = 1
queue = deque([(0, 0)])
while queue:
    row, col = queue.popleft()
    for down, right in STEPS:
        r, c = row + down, col + right
        if 0 <= r < rows and 0 <= c < cols and maze[r][c] == "1" and length[r][c] == 0:
            length[r][c] = length[row][col] + 1
            queue.append((r, c))
print(length[-1][-1])
