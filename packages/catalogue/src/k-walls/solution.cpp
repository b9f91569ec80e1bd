// A state is a cell and the number of walls broken on the way to it. Every step costs the same, so
// a breadth-first search that visits each state once is exact.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Walker {
  int row, col, broken, cells;
};

const int ROW_STEP[] = {-1, 0, 1, 0};
const int COL_STEP[] = {0, 1, 0, -1};

bool seen[1000][1000][11];

int fewestCells(const std::vector<std::string>& map, int k) {
  int rows = map.size(), cols = map[0].size();
  std::queue<Walker> queue;
  seen[0][0][0] = true;
  for (queue.push({0, 0, 0, 1}); !queue.empty(); queue.pop()) {
    Walker from = queue.front();
    if (from.row == rows - 1 && from.col == cols - 1) return from.cells;
    for (int way = 0; way < 4; way++) {
      int row = from.row + ROW_STEP[way], col = from.col + COL_STEP[way];
      if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
      // Work out the new count first: the mark is read and written at that count.
      int broken = from.broken + (map[row][col] == '1' ? 1 : 0);
      if (broken > k || seen[row][col][broken]) continue;
      seen[row][col][broken] = true;
      queue.push({row, col, broken, from.cells + 1});
    }
  }
  return -1;
}

int main() {
  int rows, cols, k;
  std::cin >> rows >> cols >> k;
  std::vector<std::string> map(rows);
  for (std::string& row : map) std::cin >> row;
  std::cout << fewestCells(map, k) << '\n';
}
