# tomato-3d (BOJ 7569): one breadth-first search, a day at a time, from every ripe tomato at once.
STEPS = [(0, -1, 0), (0, 0, 1), (0, 1, 0), (0, 0, -1), (-1, 0, 0), (1, 0, 0)]


def main():
    cols, rows, layers = map(int, input().split())
    box = [[list(map(int, input().split())) for _ in range(rows)] for _ in range(layers)]
    unripe = sum(line.count(0) for layer in box for line in layer)
    today = [
        (layer, row, col)
        for layer in range(layers)
        for row in range(rows)
        for col in range(cols)
        if box[layer][row][col] == 1
    ]
    days = 0
    while today and unripe > 0:
        tomorrow = []
        for layer, row, col in today:
            for up, down, right in STEPS:
                h, r, c = layer + up, row + down, col + right
                if 0 <= h < layers and 0 <= r < rows and 0 <= c < cols and box[h][r][c] == 0:
                    box[h][r][c] = 1
                    tomorrow.append((h, r, c))
        unripe -= len(tomorrow)
        today = tomorrow
        days += 1
    print(-1 if unripe > 0 else days)


main()
