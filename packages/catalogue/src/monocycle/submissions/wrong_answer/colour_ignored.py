#!/usr/bin/env python3
"""Wrong: it stops on T with any colour down."""
for number, size in enumerate(iter(input, "0 0"), 1):
    maze = {complex(r, c): x for r in range(int(size.split()[0])) for c, x in enumerate(input())}
    time = {(cell, -1): 0 for cell in maze if maze[cell] == "S"}
    queue, report = list(time), "destination not reachable"
    for cell, step in queue:
        if maze[cell] == "T":
            report = f"minimum time = {time[cell, step]} sec"
            break
        for after in (cell + step, step), (cell, step * 1j), (cell, step * -1j):
            if maze.get(after[0], "#") != "#" and after not in time:
                time[after] = time[cell, step] + 1
                queue.append(after)
    print("\n" * (number > 1) + f"Case #{number}\n{report}")
