# tomato (BOJ 7576): one breadth-first search, a day at a time, from every ripe tomato at once.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def main():
    cols, rows = map(int, input().split())
    box = [list(map(int, input().split())) for _ in range(rows)]
    unripe = sum(line.count(0) for line in box)
    today = [(row, col) for row in range(rows) for col in range(cols) if box[row][col] == 1]
    days = 0
    while today and unripe > 0:
        tomorrow = []
        for row, col in today:
            for down, right in STEPS:
                r, c = row + down, col + right
                if 0 <= r < rows and 0 <= c < cols and box[r][c] == 0:
                    box[r][c] = 1
                    tomorrow.append((r, c))
        unripe -= len(tomorrow)
        today = tomorrow
        days += 1
    print(-1 if unripe > 0 else days)


main()
