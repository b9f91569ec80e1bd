# robot (BOJ 1726): breadth-first search over the cell and the direction.
from collections import deque

# The input's directions: 1 is east, 2 west, 3 south and 4 north.
AHEAD = {1: (0, 1), 2: (0, -1), 3: (1, 0), 4: (-1, 0)}
TURNS = {1: (3, 4), 2: (3, 4), 3: (1, 2), 4: (1, 2)}


def read_pose():
    row, col, direction = map(int, input().split())
    return row - 1, col - 1, direction


rows, cols = map(int, input().split())
factory = [input().split() for _ in range(rows)]
start, goal = read_pose(), read_pose()
commands = {start: 0}
queue = deque([start])
while goal not in commands:
    pose = row, col, direction = queue.popleft()
    following = [(row, col, turned) for turned in TURNS[direction]]
    down, right = AHEAD[direction]
    for cells in (1, 2, 3):
        r, c = row + down * cells, col + right * cells
        if not (0 <= r < rows and 0 <= c < cols) or factory[r][c] == "1":
            break
        following.append((r, c, direction))
    for to in following:
        if to not in commands:
            commands[to] = commands[pose] + 1
            queue.append(to)
print(commands[goal])
