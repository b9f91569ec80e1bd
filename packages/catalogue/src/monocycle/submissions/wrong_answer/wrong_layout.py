#!/usr/bin/env python3
"""Wrong: the answers are right, but a blank line follows the last case as well."""
for number, size in enumerate(iter(input, "0 0"), 1):
    rows = [input() for _ in range(int(size.split()[0]))]
    cells = "".join(row.ljust(26, "#") for row in rows) + "#" * 26  # walls between and after rows
    queue = [(cells.index("S"), 0, 0, 0)]
    seen, report = set(), "destination not reachable"
    for at, heading, colour, time in queue:
        if cells[at] == "#" or (at, heading, colour) in seen:
            continue
        if cells[at] == "T" and colour == 0:
            report = f"minimum time = {time} sec"
            break
        seen.add((at, heading, colour))
        queue.append((at + (-26, 1, 26, -1)[heading], heading, (colour + 1) % 5, time + 1))
        queue += [(at, (heading + turn) % 4, colour, time + 1) for turn in (1, 3)]
    print(f"Case #{number}\n{report}\n")
