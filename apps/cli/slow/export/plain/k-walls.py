from collections import deque


def solve():
    rows, cols, k = map(int, input().split())
    grid = [list(map(int, input())) for _ in range(rows)]
    steps = [[[0] * (k + 1) for _ in range(cols)] for _ in range(rows)]
    steps[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    dr, dc = [-1, 1, 0, 0], [0, 0, -1, 1]
    while queue:
        r, c, broken = queue.popleft()
        if r == rows - 1 and c == cols - 1:
            return steps[r][c][broken]
        for i in range(4):
            nr, nc = r + dr[i], c + dc[i]
            if 0 <= nr < rows and 0 <= nc < cols:
                now = broken + grid[nr][nc]
                if now <= k and steps[nr][nc][now] == 0:
                    steps[nr][nc][now] = steps[r][c][broken] + 1
                    queue.append((nr, nc, now))
    return -1


print(solve())
