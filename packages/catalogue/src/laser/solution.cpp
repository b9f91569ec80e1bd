// A beam with m mirrors is made of m + 1 straight lines. So let one move be a whole line, of any
// length. Every move then costs the same, and a breadth-first search finds the fewest lines.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Cell {
  int row, col;
};

const int ROW_STEP[] = {-1, 0, 1, 0};
const int COL_STEP[] = {0, 1, 0, -1};
const int UNSEEN = -1;

int fewestLines(const std::vector<std::string>& map, Cell start, Cell goal) {
  int rows = map.size(), cols = map[0].size();
  std::vector<std::vector<int>> lines(rows, std::vector<int>(cols, UNSEEN));
  std::queue<Cell> queue;
  lines[start.row][start.col] = 0;
  for (queue.push(start); !queue.empty(); queue.pop()) {
    Cell from = queue.front();
    for (int way = 0; way < 4; way++) {
      int row = from.row, col = from.col;
      // The line goes on over cells that were seen before: there may be new ones behind them.
      while (row >= 0 && row < rows && col >= 0 && col < cols && map[row][col] != '*') {
        if (lines[row][col] == UNSEEN) {
          lines[row][col] = lines[from.row][from.col] + 1;
          queue.push({row, col});
        }
        row += ROW_STEP[way];
        col += COL_STEP[way];
      }
    }
  }
  return lines[goal.row][goal.col];
}

int main() {
  int rows, cols;
  std::cin >> cols >> rows;  // the width comes first
  std::vector<std::string> map(rows);
  std::vector<Cell> ends;
  for (int row = 0; row < rows; row++) {
    std::cin >> map[row];
    for (int col = 0; col < cols; col++)
      if (map[row][col] == 'C') ends.push_back({row, col});
  }
  std::cout << fewestLines(map, ends[0], ends[1]) - 1 << '\n';
}
