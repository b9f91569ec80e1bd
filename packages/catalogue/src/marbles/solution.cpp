// A state is the cells of both marbles, and a move is one tilt, so a breadth-first search is exact.
// In a tilt, any marble that can roll one cell does so, until neither can. Then it does not matter
// which of them is in front.
#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Marble {
  int row, col;
};

struct State {
  Marble red, blue;
  int tilts;
};

const int ROW_STEP[] = {-1, 0, 1, 0};
const int COL_STEP[] = {0, 1, 0, -1};
const int MOST_TILTS = 10;

std::vector<std::string> board;
bool seen[10][10][10][10];

bool hasDropped(Marble marble) { return board[marble.row][marble.col] == 'O'; }

// Rolls a marble one cell if it can, and says whether it moved.
bool rollOneCell(Marble& marble, Marble other, int way) {
  Marble next = {marble.row + ROW_STEP[way], marble.col + COL_STEP[way]};
  if (hasDropped(marble) || board[next.row][next.col] == '#') return false;
  if (next.row == other.row && next.col == other.col && !hasDropped(other)) return false;
  marble = next;
  return true;
}

int fewestTilts(State start) {
  std::queue<State> queue;
  for (queue.push(start); !queue.empty(); queue.pop()) {
    State from = queue.front();
    if (from.tilts == MOST_TILTS) break;
    for (int way = 0; way < 4; way++) {
      Marble red = from.red, blue = from.blue;
      while (rollOneCell(red, blue, way) || rollOneCell(blue, red, way)) continue;
      if (hasDropped(blue)) continue;
      if (hasDropped(red)) return from.tilts + 1;
      if (seen[red.row][red.col][blue.row][blue.col]) continue;
      seen[red.row][red.col][blue.row][blue.col] = true;
      queue.push({red, blue, from.tilts + 1});
    }
  }
  return -1;
}

int main() {
  int rows, cols;
  std::cin >> rows >> cols;
  board.resize(rows);
  State start = {{0, 0}, {0, 0}, 0};
  for (int row = 0; row < rows; row++) {
    std::cin >> board[row];
    for (int col = 0; col < cols; col++) {
      if (board[row][col] == 'R') start.red = {row, col};
      if (board[row][col] == 'B') start.blue = {row, col};
    }
  }
  std::cout << fewestTilts(start) << '\n';
}
