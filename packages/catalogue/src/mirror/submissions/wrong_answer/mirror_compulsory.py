#!/usr/bin/env python3
"""Wrong: it puts a mirror on every spot that the light meets, though a spot may stay empty."""
side = int(input())
house = {complex(r, c): cell for r in range(side) for c, cell in enumerate(input())}
start, goal = [place for place, cell in house.items() if cell == "#"]

queue = [(start, step, 0) for step in (-1, 1j, 1, -1j)]
seen = set()
for place, step, mirrors in queue:
    place += step
    while house.get(place) == ".":
        place += step
    if place == goal:
        print(mirrors)
        break
    if house.get(place) == "!" and (place, step) not in seen:
        seen.add((place, step))
        queue += [(place, step * turn, mirrors + 1) for turn in (1j, -1j)]
else:
    print(-1)
