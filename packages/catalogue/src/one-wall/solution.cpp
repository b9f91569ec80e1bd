// Reaching a cell with the break unused is not the same as reaching it with the break spent. So a
// state is a cell and whether a wall has been broken, and a breadth-first search visits each once.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Walker {
  int row, col, broken, cells;
};

const int ROW_STEP[] = {-1, 0, 1, 0};
const int COL_STEP[] = {0, 1, 0, -1};

bool seen[1000][1000][2];

int fewestCells(const std::vector<std::string>& map) {
  int rows = map.size(), cols = map[0].size();
  std::queue<Walker> queue;
  seen[0][0][0] = true;
  for (queue.push({0, 0, 0, 1}); !queue.empty(); queue.pop()) {
    Walker from = queue.front();
    if (from.row == rows - 1 && from.col == cols - 1) return from.cells;
    for (int way = 0; way < 4; way++) {
      int row = from.row + ROW_STEP[way], col = from.col + COL_STEP[way];
      if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
      int broken = from.broken + (map[row][col] == '1' ? 1 : 0);
      if (broken > 1 || seen[row][col][broken]) continue;
      seen[row][col][broken] = true;
      queue.push({row, col, broken, from.cells + 1});
    }
  }
  return -1;
}

int main() {
  int rows, cols;
  std::cin >> rows >> cols;
  std::vector<std::string> map(rows);
  for (std::string& row : map) std::cin >> row;
  std::cout << fewestCells(map) << '\n';
}
