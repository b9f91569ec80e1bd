# ricochet (Programmers 169199): breadth-first search over the cells where the robot can stop.
from collections import deque

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def solution(board):
    rows, cols = len(board), len(board[0])
    start = next((row, line.index("R")) for row, line in enumerate(board) if "R" in line)
    slides = {start: 0}
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        if board[row][col] == "G":
            return slides[row, col]
        for down, right in STEPS:
            r, c = row, col
            while 0 <= r + down < rows and 0 <= c + right < cols and board[r + down][c + right] != "D":
                r, c = r + down, c + right
            if (r, c) not in slides:
                slides[r, c] = slides[row, col] + 1
                queue.append((r, c))
    return -1


# This makes it a whole program too. Programmers needs only what is above.
if __name__ == "__main__":
    height, _ = map(int, input().split())
    print(solution([input() for _ in range(height)]))
