// A state is a cell and a direction. A half turn is two commands, so it needs no move of its own.
// Every move is then one command, and a breadth-first search is exact.
#include <iostream>
#include <queue>
#include <vector>

struct Robot {
  int row, col, direction;
};

// Each table is read by direction: 1 east, 2 west, 3 south, 4 north.
const int ROW_STEP[] = {0, 0, 0, 1, -1};
const int COL_STEP[] = {0, 1, -1, 0, 0};
const int LEFT_OF[] = {0, 4, 3, 1, 2};
const int RIGHT_OF[] = {0, 3, 4, 2, 1};

// Rows and columns count from 1. The cells round the factory stay false, and so stop the robot.
bool isFloor[102][102];
bool seen[102][102][5];
int commands[102][102][5];

int fewestCommands(Robot start, Robot goal) {
  std::queue<Robot> queue;
  seen[start.row][start.col][start.direction] = true;
  for (queue.push(start); !queue.empty(); queue.pop()) {
    Robot from = queue.front();
    std::vector<Robot> moves = {{from.row, from.col, LEFT_OF[from.direction]},
                                {from.row, from.col, RIGHT_OF[from.direction]}};
    for (int cells = 1; cells <= 3; cells++) {
      int row = from.row + cells * ROW_STEP[from.direction];
      int col = from.col + cells * COL_STEP[from.direction];
      if (!isFloor[row][col]) break;
      moves.push_back({row, col, from.direction});
    }
    for (Robot to : moves) {
      if (seen[to.row][to.col][to.direction]) continue;
      seen[to.row][to.col][to.direction] = true;
      commands[to.row][to.col][to.direction] = commands[from.row][from.col][from.direction] + 1;
      queue.push(to);
    }
  }
  return commands[goal.row][goal.col][goal.direction];
}

int main() {
  int rows, cols;
  std::cin >> rows >> cols;
  for (int row = 1; row <= rows; row++) {
    for (int col = 1; col <= cols; col++) {
      int cell;
      std::cin >> cell;
      isFloor[row][col] = cell == 0;
    }
  }
  Robot start, goal;
  std::cin >> start.row >> start.col >> start.direction >> goal.row >> goal.col >> goal.direction;
  std::cout << fewestCommands(start, goal) << '\n';
}
