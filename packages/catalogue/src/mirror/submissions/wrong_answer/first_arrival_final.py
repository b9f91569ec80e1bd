#!/usr/bin/env python3
"""Wrong: a plain queue finds the route of the fewest cells, not that of the fewest mirrors."""
side = int(input())
house = {complex(r, c): cell for r in range(side) for c, cell in enumerate(input())}
start, goal = [place for place, cell in house.items() if cell == "#"]

mirrors = {(start, step): 0 for step in (-1, 1j, 1, -1j)}
queue = list(mirrors)
for place, step in queue:
    if place == goal:
        print(mirrors[place, step])
        break
    cell = house.get(place + step, "*")
    for turn in {"*": [], "!": [1, 1j, -1j]}.get(cell, [1]):
        beam = (place + step, step * turn)
        if beam not in mirrors:
            mirrors[beam] = mirrors[place, step] + (turn != 1)
            queue.append(beam)
