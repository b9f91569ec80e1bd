# swim (SWEA 4193): breadth-first search over the cell and the time modulo 3. To wait is a move too.
from collections import deque

MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1), (0, 0)]


def least_time():
    side = int(input())
    sea = [input().split() for _ in range(side)]
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    visited = {(*start, 0)}
    queue = deque([(*start, 0)])
    while queue:
        row, col, time = queue.popleft()
        if (row, col) == goal:
            return time
        phase = (time + 1) % 3
        for down, right in MOVES:
            r, c = row + down, col + right
            if not (0 <= r < side and 0 <= c < side) or (r, c, phase) in visited:
                continue
            waits = down == right == 0
            if waits or sea[r][c] == "0" or (sea[r][c] == "2" and phase == 0):
                visited.add((r, c, phase))
                queue.append((r, c, time + 1))
    return -1


for number in range(1, int(input()) + 1):
    print(f"#{number} {least_time()}")
