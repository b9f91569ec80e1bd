from collections import deque
def solution(maps):
    n, m = len(maps), len(maps[0])
    def find(ch):
        for i in range(n):
            for j in range(m):
                if maps[i][j] == ch:
                    return i, j
    def bfs(a, b):
        visited = [[False] * m for _ in range(n)]
        x, y = find(a)
        q = deque([(x, y, 0)])
        visited[x][y] = True
        while q:
            x, y, d = q.popleft()
            if maps[x][y] == b:
                return d
            for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                nx, ny = x + dx, y + dy
                if 0 <= nx < n and 0 <= ny < m and maps[nx][ny] != 'X' and not visited[nx][ny]:
                    visited[nx][ny] = True
                    q.append((nx, ny, d + 1))
        return -1
    one = bfs('S', 'L')
    two = bfs('L', 'E')
    return -1 if one == -1 or two == -1 else one + two
