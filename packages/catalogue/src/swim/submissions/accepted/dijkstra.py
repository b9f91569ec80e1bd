#!/usr/bin/env python3
"""Waiting is allowed anywhere, so each cell needs only its earliest arrival: Dijkstra's algorithm."""
import heapq

ROCK, WHIRLPOOL = 1, 2


def least_time(sea, start, goal):
    side = len(sea)
    heap, settled = [(0, start)], set()
    while heap:
        time, cell = heapq.heappop(heap)
        if cell == goal:
            return time
        if cell in settled:
            continue
        settled.add(cell)
        row, col = cell
        for r, c in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
            if 0 <= r < side and 0 <= c < side and sea[r][c] != ROCK:
                # A whirlpool is entered at the next multiple of 3.
                arrival = time // 3 * 3 + 3 if sea[r][c] == WHIRLPOOL else time + 1
                heapq.heappush(heap, (arrival, (r, c)))
    return -1


def numbers():
    return tuple(map(int, input().split()))


for number in range(1, int(input()) + 1):
    sea = [numbers() for _ in range(int(input()))]
    start, goal = numbers(), numbers()
    print(f"#{number} {least_time(sea, start, goal)}")
