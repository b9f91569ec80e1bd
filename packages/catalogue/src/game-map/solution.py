# game-map (Programmers 1844): breadth-first search. A cell is flagged as it joins the queue.
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def solution(maps):
    rows, cols = len(maps), len(maps[0])
    length = [[-1] * cols for _ in range(rows)]
    length[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            r, c = row + down, col + right
            if 0 <= r < rows and 0 <= c < cols and maps[r][c] == 1 and length[r][c] == -1:
                length[r][c] = length[row][col] + 1
                queue.append((r, c))
    return length[-1][-1]


# This makes it a whole program too. Programmers needs only what is above.
if __name__ == "__main__":
    height, _ = map(int, input().split())
    print(solution([list(map(int, input().split())) for _ in range(height)]))
