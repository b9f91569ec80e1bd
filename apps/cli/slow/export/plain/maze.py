from collections import deque

rows, cols = map(int, input().split())
grid = [list(map(int, input())) for _ in range(rows)]
steps = [[0] * cols for _ in range(rows)]
steps[0][0] = 1
queue = deque([(0, 0)])
dr, dc = [-1, 1, 0, 0], [0, 0, -1, 1]
while queue:
    r, c = queue.popleft()
    for i in range(4):
        nr, nc = r + dr[i], c + dc[i]
        if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] == 1 and steps[nr][nc] == 0:
            steps[nr][nc] = steps[r][c] + 1
            queue.append((nr, nc))
print(steps[-1][-1])
