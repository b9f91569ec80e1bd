# toll (BOJ 4485): Dijkstra's method. The cell with the least total leaves the heap first.
from heapq import heappop, heappush

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def least_total(cave):
    side = len(cave)
    best = [[10**9] * side for _ in range(side)]
    best[0][0] = cave[0][0]
    heap = [(cave[0][0], 0, 0)]
    while heap:
        total, row, col = heappop(heap)
        if total > best[row][col]:
            continue
        for down, right in STEPS:
            r, c = row + down, col + right
            if 0 <= r < side and 0 <= c < side and total + cave[r][c] < best[r][c]:
                best[r][c] = total + cave[r][c]
                heappush(heap, (best[r][c], r, c))
    return best[-1][-1]


number = 0
while (size := int(input())) != 0:
    number += 1
    tolls = [list(map(int, input().split())) for _ in range(size)]
    print(f"Problem {number}: {least_total(tolls)}")
