// A later arrival at a wall can still be the better one, if it has fewer walls just behind it. So a
// state is a cell and that streak of walls, and a breadth-first search visits each once.
#include <iostream>
#include <queue>
#include <vector>

struct Robot {
  int row, col, streak, moves;
};

const int ROW_STEP[] = {-1, 0, 1, 0};
const int COL_STEP[] = {0, 1, 0, -1};

int fewestMoves(const std::vector<std::vector<int>>& yard, int k) {
  int rows = yard.size(), cols = yard[0].size();
  bool seen[20][20][21] = {};
  std::queue<Robot> queue;
  seen[0][0][0] = true;
  for (queue.push({0, 0, 0, 0}); !queue.empty(); queue.pop()) {
    Robot from = queue.front();
    if (from.row == rows - 1 && from.col == cols - 1) return from.moves;
    for (int way = 0; way < 4; way++) {
      int row = from.row + ROW_STEP[way], col = from.col + COL_STEP[way];
      if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
      int streak = yard[row][col] == 1 ? from.streak + 1 : 0;
      if (streak > k || seen[row][col][streak]) continue;
      seen[row][col][streak] = true;
      queue.push({row, col, streak, from.moves + 1});
    }
  }
  return -1;
}

int main() {
  int cases;
  std::cin >> cases;
  while (cases-- > 0) {
    int rows, cols, k;
    std::cin >> rows >> cols >> k;
    std::vector<std::vector<int>> yard(rows, std::vector<int>(cols));
    for (std::vector<int>& row : yard)
      for (int& cell : row) std::cin >> cell;
    std::cout << fewestMoves(yard, k) << '\n';
  }
}
