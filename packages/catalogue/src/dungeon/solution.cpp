// dungeon (BOJ 6593): breadth-first search in six directions. `>>` skips the blank lines.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Walker {
  int layer, row, col, minutes;
};
const int STEPS[6][3] = {{0, -1, 0}, {0, 0, 1}, {0, 1, 0}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}};

int fewestMinutes(int layers, int rows, int cols) {
  vector<vector<string>> building(layers, vector<string>(rows));
  queue<Walker> walkers;
  for (int layer = 0; layer < layers; layer++) {
    for (int row = 0; row < rows; row++) {
      cin >> building[layer][row];
      for (int col = 0; col < cols; col++) {
        if (building[layer][row][col] == 'S') walkers.push({layer, row, col, 0});
      }
    }
  }
  for (; !walkers.empty(); walkers.pop()) {
    Walker at = walkers.front();
    for (auto& step : STEPS) {
      int l = at.layer + step[0], r = at.row + step[1], c = at.col + step[2];
      if (l < 0 || l >= layers || r < 0 || r >= rows || c < 0 || c >= cols) continue;
      if (building[l][r][c] == 'E') return at.minutes + 1;
      if (building[l][r][c] != '.') continue;
      building[l][r][c] = '#';
      walkers.push({l, r, c, at.minutes + 1});
    }
  }
  return -1;
}

int main() {
  int layers, rows, cols;
  while (cin >> layers >> rows >> cols && layers > 0) {
    int minutes = fewestMinutes(layers, rows, cols);
    if (minutes < 0) cout << "Trapped!\n";
    else cout << "Escaped in " << minutes << " minute(s).\n";
  }
}
