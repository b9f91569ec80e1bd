// The whirlpools repeat every three seconds, so a state is a cell and the time modulo 3. With
// waiting as a move of its own, every move takes one second and a breadth-first search is exact.
#include <iostream>
#include <queue>
#include <vector>

struct Swimmer {
  int row, col, time;
};

const int ROCK = 1, WHIRLPOOL = 2;
const int ROW_STEP[] = {0, -1, 0, 1, 0};  // the first is to stay
const int COL_STEP[] = {0, 0, 1, 0, -1};

int leastTime(const std::vector<std::vector<int>>& sea, Swimmer start, int goalRow, int goalCol) {
  int side = sea.size();
  bool seen[15][15][3] = {};
  std::queue<Swimmer> queue;
  for (queue.push(start); !queue.empty(); queue.pop()) {
    Swimmer from = queue.front();
    if (from.row == goalRow && from.col == goalCol) return from.time;
    for (int move = 0; move < 5; move++) {
      int row = from.row + ROW_STEP[move], col = from.col + COL_STEP[move], time = from.time + 1;
      if (row < 0 || row >= side || col < 0 || col >= side || sea[row][col] == ROCK) continue;
      if (move != 0 && sea[row][col] == WHIRLPOOL && time % 3 != 0) continue;
      if (seen[row][col][time % 3]) continue;
      seen[row][col][time % 3] = true;
      queue.push({row, col, time});
    }
  }
  return -1;
}

int main() {
  int cases;
  std::cin >> cases;
  for (int number = 1; number <= cases; number++) {
    int side, startRow, startCol, goalRow, goalCol;
    std::cin >> side;
    std::vector<std::vector<int>> sea(side, std::vector<int>(side));
    for (std::vector<int>& row : sea)
      for (int& cell : row) std::cin >> cell;
    std::cin >> startRow >> startCol >> goalRow >> goalCol;
    int time = leastTime(sea, {startRow, startCol, 0}, goalRow, goalCol);
    std::cout << '#' << number << ' ' << time << '\n';
  }
}
