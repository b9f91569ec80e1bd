# fire (BOJ 4179): breadth-first search, a minute at a time. The fires move before the runner.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def spread(maze, cells):
    """Takes the free cells beside these, and returns them."""
    rows, cols = len(maze), len(maze[0])
    taken = []
    for row, col in cells:
        for down, right in STEPS:
            r, c = row + down, col + right
            if 0 <= r < rows and 0 <= c < cols and maze[r][c] == ".":
                # A fire that follows the runner can never catch up, so one flag serves both.
                maze[r][c] = "#"
                taken.append((r, c))
    return taken


def escape():
    rows, cols = map(int, input().split())
    maze = [list(input()) for _ in range(rows)]
    fires = [(row, col) for row in range(rows) for col in range(cols) if maze[row][col] == "F"]
    runner = [(row, line.index("J")) for row, line in enumerate(maze) if "J" in line]
    minutes = 1
    while runner:
        if any(row in (0, rows - 1) or col in (0, cols - 1) for row, col in runner):
            return minutes
        fires = spread(maze, fires)
        runner = spread(maze, runner)
        minutes += 1
    return "IMPOSSIBLE"


print(escape())
