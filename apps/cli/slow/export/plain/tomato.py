from collections import deque

cols, rows = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(rows)]
queue = deque((r, c) for r in range(rows) for c in range(cols) if box[r][c] == 1)
dr, dc = [-1, 1, 0, 0], [0, 0, -1, 1]
while queue:
    r, c = queue.popleft()
    for i in range(4):
        nr, nc = r + dr[i], c + dc[i]
        if 0 <= nr < rows and 0 <= nc < cols and box[nr][nc] == 0:
            box[nr][nc] = box[r][c] + 1
            queue.append((nr, nc))
print(-1 if any(0 in row for row in box) else max(1, max(map(max, box))) - 1)
