# mirror (BOJ 2151): breadth-first search over the cell and the heading, where a move costs 0 or 1.
# To go straight is free, so it joins the front of the queue. A turn takes a mirror, and joins the back.
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def fewest_mirrors():
    rows = cols = int(input())
    grid = [input() for _ in range(rows)]
    start, goal = [(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == "#"]
    done = set()
    queue = deque((*start, heading, 0) for heading in range(4))
    while queue:
        row, col, heading, mirrors = queue.popleft()
        if (row, col) == goal:
            return mirrors
        if (row, col, heading) in done:
            continue
        done.add((row, col, heading))
        r, c = row + STEPS[heading][0], col + STEPS[heading][1]
        if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] == "*":
            continue
        queue.appendleft((r, c, heading, mirrors))
        if grid[r][c] == "!":
            for turn in (1, 3):
                queue.append((r, c, (heading + turn) % 4, mirrors + 1))
    return -1


print(fewest_mirrors())
