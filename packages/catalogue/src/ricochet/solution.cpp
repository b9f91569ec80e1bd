// ricochet (Programmers 169199): breadth-first search over the cells where the robot can stop.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Cell {
  int row, col;
};

const int ROW_STEP[] = {-1, 0, 1, 0};
const int COL_STEP[] = {0, 1, 0, -1};

int solution(std::vector<std::string> board) {
  int rows = board.size(), cols = board[0].size();
  std::vector<std::vector<int>> slides(rows, std::vector<int>(cols, -1));
  std::queue<Cell> queue;
  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++) {
      if (board[row][col] != 'R') continue;
      slides[row][col] = 0;
      queue.push({row, col});
    }
  }
  for (; !queue.empty(); queue.pop()) {
    Cell from = queue.front();
    if (board[from.row][from.col] == 'G') return slides[from.row][from.col];
    for (int way = 0; way < 4; way++) {
      Cell to = from;
      while (true) {
        int row = to.row + ROW_STEP[way], col = to.col + COL_STEP[way];
        if (row < 0 || row >= rows || col < 0 || col >= cols || board[row][col] == 'D') break;
        to = {row, col};
      }
      if (slides[to.row][to.col] != -1) continue;
      slides[to.row][to.col] = slides[from.row][from.col] + 1;
      queue.push(to);
    }
  }
  return -1;
}

int main() {
  int rows, cols;
  std::cin >> rows >> cols;
  std::vector<std::string> board(rows);
  for (std::string& row : board) std::cin >> row;
  std::cout << solution(board) << '\n';
}
