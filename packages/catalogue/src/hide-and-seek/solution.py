# hide-and-seek (BOJ 1697): breadth-first search, in which a point has three neighbours.
from collections import deque

LAST = 100000

start, goal = map(int, input().split())
seconds = [-1] * (LAST + 1)
seconds[start] = 0
queue = deque([start])
while seconds[goal] == -1:
    point = queue.popleft()
    for to in (point - 1, point + 1, point * 2):
        if 0 <= to <= LAST and seconds[to] == -1:
            seconds[to] = seconds[point] + 1
            queue.append(to)
print(seconds[goal])
