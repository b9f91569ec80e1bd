# monkey (BOJ 1600): breadth-first search over the cell and the number of jumps made.
# A later arrival helps only if it has made fewer jumps, so each cell notes the fewest so far.
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
JUMPS = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]


def fewest_moves():
    k = int(input())
    cols, rows = map(int, input().split())
    field = [input().split() for _ in range(rows)]
    fewest = [[k + 1] * cols for _ in range(rows)]
    fewest[0][0] = 0
    queue = deque([(0, 0, 0, 0)])
    while queue:
        row, col, jumps, moves = queue.popleft()
        if row == rows - 1 and col == cols - 1:
            return moves
        for ways, now in ((STEPS, jumps), (JUMPS, jumps + 1)):
            for down, right in ways:
                r, c = row + down, col + right
                if 0 <= r < rows and 0 <= c < cols and now < fewest[r][c] and field[r][c] == "0":
                    fewest[r][c] = now
                    queue.append((r, c, now, moves + 1))
    return -1


print(fewest_moves())
