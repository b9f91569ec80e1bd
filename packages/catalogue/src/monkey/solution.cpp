// A state is a cell and the number of jumps used. A step and a jump both count as one move, so a
// breadth-first search that visits each state once is exact.
#include <iostream>
#include <queue>
#include <vector>

struct Monkey {
  int row, col, jumps, moves;
};

// The first four are steps, and the other eight are jumps.
const int ROW_STEP[] = {-1, 0, 1, 0, -2, -1, 1, 2, 2, 1, -1, -2};
const int COL_STEP[] = {0, 1, 0, -1, 1, 2, 2, 1, -1, -2, -2, -1};

bool seen[200][200][31];

int fewestMoves(const std::vector<std::vector<int>>& field, int k) {
  int rows = field.size(), cols = field[0].size();
  std::queue<Monkey> queue;
  seen[0][0][0] = true;
  for (queue.push({0, 0, 0, 0}); !queue.empty(); queue.pop()) {
    Monkey from = queue.front();
    if (from.row == rows - 1 && from.col == cols - 1) return from.moves;
    for (int way = 0; way < 12; way++) {
      int row = from.row + ROW_STEP[way], col = from.col + COL_STEP[way];
      if (row < 0 || row >= rows || col < 0 || col >= cols || field[row][col] == 1) continue;
      int jumps = from.jumps + (way >= 4 ? 1 : 0);
      if (jumps > k || seen[row][col][jumps]) continue;
      seen[row][col][jumps] = true;
      queue.push({row, col, jumps, from.moves + 1});
    }
  }
  return -1;
}

int main() {
  int k, rows, cols;
  std::cin >> k >> cols >> rows;  // the width comes first
  std::vector<std::vector<int>> field(rows, std::vector<int>(cols));
  for (std::vector<int>& row : field)
    for (int& cell : row) std::cin >> cell;
  std::cout << fewestMoves(field, k) << '\n';
}
