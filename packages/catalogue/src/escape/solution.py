# escape (BOJ 5427): breadth-first search, a second at a time. The fires move before the runner.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def spread(building, cells):
    """Takes the free cells beside these, and returns them."""
    rows, cols = len(building), len(building[0])
    taken = []
    for row, col in cells:
        for down, right in STEPS:
            r, c = row + down, col + right
            if 0 <= r < rows and 0 <= c < cols and building[r][c] == ".":
                # A fire that follows the runner can never catch up, so one flag serves both.
                building[r][c] = "#"
                taken.append((r, c))
    return taken


def escape():
    cols, rows = map(int, input().split())
    building = [list(input()) for _ in range(rows)]
    fires = [(row, col) for row in range(rows) for col in range(cols) if building[row][col] == "*"]
    runner = [(row, line.index("@")) for row, line in enumerate(building) if "@" in line]
    seconds = 1
    while runner:
        if any(row in (0, rows - 1) or col in (0, cols - 1) for row, col in runner):
            return seconds
        fires = spread(building, fires)
        runner = spread(building, runner)
        seconds += 1
    return "IMPOSSIBLE"


for _ in range(int(input())):
    print(escape())
