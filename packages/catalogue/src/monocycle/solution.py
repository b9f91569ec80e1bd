# monocycle (UVa 10047): breadth-first search over the cell, the heading and the colour on the ground.
from collections import deque

# North, east, south and west. Colour 0 is green.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def least_time(rows, cols):
    grid = [input() for _ in range(rows)]
    row, col = next((row, line.index("S")) for row, line in enumerate(grid) if "S" in line)
    time = {(row, col, 0, 0): 0}
    queue = deque(time)
    while queue:
        state = row, col, heading, colour = queue.popleft()
        if grid[row][col] == "T" and colour == 0:
            return f"minimum time = {time[state]} sec"
        following = [(row, col, (heading + turn) % 4, colour) for turn in (1, 3)]
        r, c = row + STEPS[heading][0], col + STEPS[heading][1]
        if 0 <= r < rows and 0 <= c < cols and grid[r][c] != "#":
            following.append((r, c, heading, (colour + 1) % 5))
        for to in following:
            if to not in time:
                time[to] = time[state] + 1
                queue.append(to)
    return "destination not reachable"


number = 0
while (size := tuple(map(int, input().split()))) != (0, 0):
    number += 1
    if number > 1:
        print()
    print(f"Case #{number}")
    print(least_time(*size))
