from collections import deque
def solution(board):
    n = len(board)
    best = [[[10**9] * 4 for _ in range(n)] for _ in range(n)]
    q = deque([(0, 0, 0, -1)])
    while q:
        r, c, cost, was = q.popleft()
        for d, (a, b) in enumerate(((1, 0), (0, 1), (-1, 0), (0, -1))):
            y, x = r + a, c + b
            if 0 <= y < n and 0 <= x < n and not board[y][x]:
                k = cost + (100 if was in (-1, d) else 600)
                if k < best[y][x][d]:
                    best[y][x][d] = k
                    q.append((y, x, k, d))
    return min(best[-1][-1])
