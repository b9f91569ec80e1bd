# sharks (BOJ 17086): one breadth-first search in eight directions, from every shark at once.
from collections import deque

rows, cols = map(int, input().split())
# A cell that has been reached holds 1 more than its distance.
sea = [list(map(int, input().split())) for _ in range(rows)]
queue = deque((row, col) for row in range(rows) for col in range(cols) if sea[row][col] == 1)
while queue:
    row, col = queue.popleft()
    for r in (row - 1, row, row + 1):
        for c in (col - 1, col, col + 1):
            if 0 <= r < rows and 0 <= c < cols and sea[r][c] == 0:
                sea[r][c] = sea[row][col] + 1
                queue.append((r, c))
print(max(map(max, sea)) - 1)
