# knight (BOJ 7562): breadth-first search with a knight's eight moves, afresh for each case.
from collections import deque

JUMPS = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)]


def fewest_moves(side, start, goal):
    moves = [[-1] * side for _ in range(side)]
    moves[start[0]][start[1]] = 0
    queue = deque([start])
    while moves[goal[0]][goal[1]] == -1:
        row, col = queue.popleft()
        for down, right in JUMPS:
            r, c = row + down, col + right
            if 0 <= r < side and 0 <= c < side and moves[r][c] == -1:
                moves[r][c] = moves[row][col] + 1
                queue.append((r, c))
    return moves[goal[0]][goal[1]]


def read_cell():
    return tuple(map(int, input().split()))


for _ in range(int(input())):
    print(fewest_moves(int(input()), read_cell(), read_cell()))
