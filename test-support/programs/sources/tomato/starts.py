from collections import deque
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
ripe = [(r, c) for r in range(n) for c in range(m) if box[r][c] == 1]
day = [[10**9] * m for _ in range(n)]
for starts in [ripe]:
    q = deque(starts)
    for r, c in starts:
        day[r][c] = 0
    while q:
        r, c = q.popleft()
        for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
            if 0 <= y < n and 0 <= x < m and box[y][x] == 0 and day[r][c] + 1 < day[y][x]:
                day[y][x] = day[r][c] + 1
                q.append((y, x))
last = max(day[r][c] for r in range(n) for c in range(m) if box[r][c] != -1)
print(-1 if last == 10**9 else last)
