# princess (BOJ 17836): walk round the walls, or walk to the sword and go straight on from there.
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
FAR = 10**9

rows, cols, limit = map(int, input().split())
castle = [input().split() for _ in range(rows)]
steps = [[FAR] * cols for _ in range(rows)]
steps[0][0] = 0
with_sword = FAR
queue = deque([(0, 0)])
while queue:
    row, col = queue.popleft()
    if castle[row][col] == "2":
        with_sword = steps[row][col] + (rows - 1 - row) + (cols - 1 - col)
    for down, right in STEPS:
        r, c = row + down, col + right
        if 0 <= r < rows and 0 <= c < cols and castle[r][c] != "1" and steps[r][c] == FAR:
            steps[r][c] = steps[row][col] + 1
            queue.append((r, c))
best = min(steps[-1][-1], with_sword)
print(best if best <= limit else "Fail")
