// A state is a cell, a heading and the colour on the ground. Every move takes one second, so a
// breadth-first search over the states is exact.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Rider {
  int row, col, heading, colour, time;
};

const int COLOURS = 5;
const int NORTH = 0, GREEN = 0;
const int ROW_STEP[] = {-1, 0, 1, 0};
const int COL_STEP[] = {0, 1, 0, -1};

// -1 if there is no route.
int leastTime(const std::vector<std::string>& maze) {
  int rows = maze.size(), cols = maze[0].size();
  bool seen[25][25][4][COLOURS] = {};
  std::queue<Rider> queue;
  auto reach = [&](Rider to) {
    if (to.row < 0 || to.row >= rows || to.col < 0 || to.col >= cols) return;
    if (maze[to.row][to.col] == '#' || seen[to.row][to.col][to.heading][to.colour]) return;
    seen[to.row][to.col][to.heading][to.colour] = true;
    queue.push(to);
  };

  for (int row = 0; row < rows; row++)
    for (int col = 0; col < cols; col++)
      if (maze[row][col] == 'S') reach({row, col, NORTH, GREEN, 0});

  for (; !queue.empty(); queue.pop()) {
    Rider at = queue.front();
    if (maze[at.row][at.col] == 'T' && at.colour == GREEN) return at.time;
    for (int turn : {1, 3}) reach({at.row, at.col, (at.heading + turn) % 4, at.colour, at.time + 1});
    int row = at.row + ROW_STEP[at.heading], col = at.col + COL_STEP[at.heading];
    reach({row, col, at.heading, (at.colour + 1) % COLOURS, at.time + 1});
  }
  return -1;
}

int main() {
  int rows, cols;
  for (int number = 1; std::cin >> rows >> cols && rows > 0; number++) {
    std::vector<std::string> maze(rows);
    for (std::string& row : maze) std::cin >> row;
    int time = leastTime(maze);
    if (number > 1) std::cout << '\n';
    std::cout << "Case #" << number << '\n';
    if (time < 0) std::cout << "destination not reachable\n";
    else std::cout << "minimum time = " << time << " sec\n";
  }
}
