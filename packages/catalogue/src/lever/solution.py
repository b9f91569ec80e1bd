# lever (Programmers 159993): one search from the start to the lever, and one from there to the exit.
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def distance(maps, source, target):
    rows, cols = len(maps), len(maps[0])
    start = next((row, line.index(source)) for row, line in enumerate(maps) if source in line)
    steps = {start: 0}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if maps[row][col] == target:
            return steps[row, col]
        for down, right in STEPS:
            r, c = row + down, col + right
            if 0 <= r < rows and 0 <= c < cols and maps[r][c] != "X" and (r, c) not in steps:
                steps[r, c] = steps[row, col] + 1
                queue.append((r, c))
    return -1


def solution(maps):
    first, second = distance(maps, "S", "L"), distance(maps, "L", "E")
    return -1 if first == -1 or second == -1 else first + second


# This makes it a whole program too. Programmers needs only what is above.
if __name__ == "__main__":
    height, _ = map(int, input().split())
    print(solution([input() for _ in range(height)]))
