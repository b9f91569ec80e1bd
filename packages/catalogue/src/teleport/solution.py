# teleport (BOJ 13549): 0-1 breadth-first search. A free move goes to the front of the deque, and a
# cheaper arrival replaces a dearer one.
from collections import deque

LAST = 100000

start, goal = map(int, input().split())
seconds = [float("inf")] * (LAST + 1)
seconds[start] = 0
queue = deque([start])
while (point := queue.popleft()) != goal:
    if point * 2 <= LAST and seconds[point] < seconds[point * 2]:
        seconds[point * 2] = seconds[point]
        queue.appendleft(point * 2)
    for to in (point - 1, point + 1):
        if 0 <= to <= LAST and seconds[point] + 1 < seconds[to]:
            seconds[to] = seconds[point] + 1
            queue.append(to)
print(seconds[goal])
