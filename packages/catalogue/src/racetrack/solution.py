# racetrack (Programmers 67259): Dijkstra's method over the cell and the way that the road entered it.
from heapq import heappop, heappush

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def solution(board):
    side = len(board)
    done = set()
    heap = [(0, 0, 0, heading) for heading in range(4)]
    while heap:
        cost, row, col, heading = heappop(heap)
        if row == col == side - 1:
            return cost
        if (row, col, heading) in done:
            continue
        done.add((row, col, heading))
        for way, (down, right) in enumerate(STEPS):
            r, c = row + down, col + right
            if 0 <= r < side and 0 <= c < side and board[r][c] == 0:
                heappush(heap, (cost + (100 if way == heading else 600), r, c, way))
    return -1


# This makes it a whole program too. Programmers needs only what is above.
if __name__ == "__main__":
    print(solution([list(map(int, input().split())) for _ in range(int(input()))]))
