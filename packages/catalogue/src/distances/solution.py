# distances (BOJ 14940): one breadth-first search from the target gives every distance.
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def main():
    rows, cols = map(int, input().split())
    grid = [input().split() for _ in range(rows)]
    # Only an open cell begins at -1, so the search enters no other.
    distance = [[-1 if cell == "1" else 0 for cell in line] for line in grid]
    queue = deque((row, line.index("2")) for row, line in enumerate(grid) if "2" in line)
    while queue:
        row, col = queue.popleft()
        further = distance[row][col] + 1
        for down, right in STEPS:
            r, c = row + down, col + right
            if 0 <= r < rows and 0 <= c < cols and distance[r][c] == -1:
                distance[r][c] = further
                queue.append((r, c))
    for line in distance:
        print(" ".join(map(str, line)))


main()
