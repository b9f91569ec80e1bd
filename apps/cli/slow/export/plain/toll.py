import heapq

number = 0
while side := int(input()):
    cave = [list(map(int, input().split())) for _ in range(side)]
    best = [[10**9] * side for _ in range(side)]
    best[0][0] = cave[0][0]
    heap = [(cave[0][0], 0, 0)]
    while heap:
        cost, r, c = heapq.heappop(heap)
        if cost > best[r][c]:
            continue
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < side and 0 <= nc < side and cost + cave[nr][nc] < best[nr][nc]:
                best[nr][nc] = cost + cave[nr][nc]
                heapq.heappush(heap, (best[nr][nc], nr, nc))
    number += 1
    print(f"Problem {number}: {best[-1][-1]}")
