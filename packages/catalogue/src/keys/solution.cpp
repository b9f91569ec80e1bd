// A state is a cell and the set of keys held. The order in which they were picked up does not
// matter, so six bits hold the set. A breadth-first search visits each state once.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Walker {
  int row, col, keys, steps;
};

const int ROW_STEP[] = {-1, 0, 1, 0};
const int COL_STEP[] = {0, 1, 0, -1};

bool seen[50][50][64];

int fewestSteps(const std::vector<std::string>& maze, Walker start) {
  int rows = maze.size(), cols = maze[0].size();
  std::queue<Walker> queue;
  seen[start.row][start.col][0] = true;
  for (queue.push(start); !queue.empty(); queue.pop()) {
    Walker from = queue.front();
    if (maze[from.row][from.col] == '1') return from.steps;
    for (int way = 0; way < 4; way++) {
      int row = from.row + ROW_STEP[way], col = from.col + COL_STEP[way], keys = from.keys;
      if (row < 0 || row >= rows || col < 0 || col >= cols) continue;
      char cell = maze[row][col];
      if (cell == '#') continue;
      if (cell >= 'A' && cell <= 'F' && (keys & (1 << (cell - 'A'))) == 0) continue;
      if (cell >= 'a' && cell <= 'f') keys |= 1 << (cell - 'a');
      if (seen[row][col][keys]) continue;
      seen[row][col][keys] = true;
      queue.push({row, col, keys, from.steps + 1});
    }
  }
  return -1;
}

int main() {
  int rows, cols;
  std::cin >> rows >> cols;
  std::vector<std::string> maze(rows);
  Walker start = {0, 0, 0, 0};
  for (int row = 0; row < rows; row++) {
    std::cin >> maze[row];
    for (int col = 0; col < cols; col++)
      if (maze[row][col] == '0') start = {row, col, 0, 0};
  }
  std::cout << fewestSteps(maze, start) << '\n';
}
