# dungeon (BOJ 6593): breadth-first search in six directions, afresh for each case.
from collections import deque

STEPS = [(0, -1, 0), (0, 0, 1), (0, 1, 0), (0, 0, -1), (-1, 0, 0), (1, 0, 0)]


def escape(layers, rows, cols):
    building = []
    queue = deque()
    for layer in range(layers):
        building.append([list(input()) for _ in range(rows)])
        input()  # A blank line follows each layer.
        for row, line in enumerate(building[layer]):
            if "S" in line:
                queue.append((layer, row, line.index("S"), 0))
    while queue:
        layer, row, col, minutes = queue.popleft()
        for up, down, right in STEPS:
            h, r, c = layer + up, row + down, col + right
            if 0 <= h < layers and 0 <= r < rows and 0 <= c < cols:
                if building[h][r][c] == "E":
                    return f"Escaped in {minutes + 1} minute(s)."
                if building[h][r][c] == ".":
                    building[h][r][c] = "#"
                    queue.append((h, r, c, minutes + 1))
    return "Trapped!"


while (size := tuple(map(int, input().split()))) != (0, 0, 0):
    print(escape(*size))
