#!/usr/bin/env python3
"""Wrong: it leaves for a whirlpool at a multiple of 3, where it should arrive at one."""
for number in range(1, int(input()) + 1):
    sea = {complex(r, c): x for r in range(int(input())) for c, x in enumerate(input().split())}
    start, goal = (complex(*map(int, input().split())) for _ in range(2))
    arrival, queue = {start: 0}, [(start, 0)]
    for cell, time in queue:
        fresh = [to for to in (cell - 1, cell + 1j, cell + 1, cell - 1j) if to not in arrival]
        for to in fresh:
            if sea.get(to) == "0" or (sea.get(to) == "2" and time % 3 == 0):
                arrival[to] = time + 1
                queue.append((to, time + 1))
        if time < arrival[cell] + 2:
            queue.append((cell, time + 1))
    print(f"#{number} {arrival.get(goal, -1)}")
