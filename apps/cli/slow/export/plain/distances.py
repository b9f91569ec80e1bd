from collections import deque

rows, cols = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(rows)]
steps = [[-1 if cell == 1 else 0 for cell in row] for row in grid]
queue = deque((r, c) for r in range(rows) for c in range(cols) if grid[r][c] == 2)
dr, dc = [-1, 1, 0, 0], [0, 0, -1, 1]
while queue:
    r, c = queue.popleft()
    for i in range(4):
        nr, nc = r + dr[i], c + dc[i]
        if 0 <= nr < rows and 0 <= nc < cols and steps[nr][nc] == -1:
            steps[nr][nc] = steps[r][c] + 1
            queue.append((nr, nc))
# Each row ends with a blank, as it does in many right programs.
for row in steps:
    for number in row:
        print(number, end=" ")
    print()
