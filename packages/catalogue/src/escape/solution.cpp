// escape (BOJ 5427): a breadth-first search for each case, with the fires queued before the runner.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Mover {
  int row, col, seconds;
  bool isRunner;
};
const int ROW_STEP[] = {-1, 0, 1, 0}, COL_STEP[] = {0, 1, 0, -1};

string escape() {
  int rows, cols;
  cin >> cols >> rows;
  vector<string> building(rows);
  queue<Mover> movers;
  Mover runner = {};
  for (int row = 0; row < rows; row++) {
    cin >> building[row];
    for (int col = 0; col < cols; col++) {
      if (building[row][col] == '*') movers.push({row, col, 0, false});
      if (building[row][col] == '@') runner = {row, col, 0, true};
    }
  }
  // In each second the fires move first. A fire that follows the runner can never catch up.
  for (movers.push(runner); !movers.empty(); movers.pop()) {
    Mover at = movers.front();
    for (int dir = 0; dir < 4; dir++) {
      int row = at.row + ROW_STEP[dir], col = at.col + COL_STEP[dir];
      bool isOff = row < 0 || row >= rows || col < 0 || col >= cols;
      if (isOff && at.isRunner) return to_string(at.seconds + 1);
      if (isOff || building[row][col] != '.') continue;
      building[row][col] = '#';
      movers.push({row, col, at.seconds + 1, at.isRunner});
    }
  }
  return "IMPOSSIBLE";
}

int main() {
  int cases;
  for (cin >> cases; cases > 0; cases--) cout << escape() << "\n";
}
