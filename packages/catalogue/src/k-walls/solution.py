# k-walls (BOJ 14442): breadth-first search over the cell and the number of walls broken.
# A later arrival helps only if it has broken fewer walls, so each cell notes the fewest so far.
def shortest():
    rows, cols, k = map(int, input().split())
    # The grid is one list, with a frame round it. That saves Python millions of bounds tests.
    width = cols + 1
    is_wall, fewest = [0] * width, [0] * width
    for _ in range(rows):
        is_wall += [int(cell) for cell in input()] + [0]
        fewest += [k + 1] * cols + [0]
    is_wall += [0] * width
    fewest += [0] * width

    start, goal = width, rows * width + cols - 1
    fewest[start] = 0
    level = {start: 0}
    length = 1
    while level:
        if goal in level:
            return length
        following = {}
        for cell, broken in level.items():
            for to in (cell - width, cell + 1, cell + width, cell - 1):
                if broken + is_wall[to] < fewest[to]:
                    following[to] = fewest[to] = broken + is_wall[to]
        level = following
        length += 1
    return -1


print(shortest())
