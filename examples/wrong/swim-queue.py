# swim (SWEA 4193). A plain BFS, which adds the wait for a whirlpool to the move.
from collections import deque


def swim(sea, start, goal):
    queue = deque([(start, 0)])
    seen = {start}
    while queue:
        (row, col), time = queue.popleft()
        if (row, col) == goal:
            return time
        for to in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            cell = sea.get(to, "1")
            if cell != "1" and to not in seen:
                seen.add(to)
                queue.append((to, time + (3 - time % 3 if cell == "2" else 1)))
    return -1


for case in range(1, int(input()) + 1):
    side = int(input())
    sea = {(row, col): cell for row in range(side) for col, cell in enumerate(input().split())}
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    print(f"#{case} {swim(sea, start, goal)}")
