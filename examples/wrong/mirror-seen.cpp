// mirror (BOJ 2151). Each beam runs until it meets a wall, or a cell that has been seen.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Beam {
  int row, col, dir, mirrors;
};
const int ROW_STEP[] = {-1, 0, 1, 0}, COL_STEP[] = {0, 1, 0, -1};
bool seen[50][50];

int main() {
  int n;
  cin >> n;
  vector<string> house(n);
  queue<Beam> beams;
  for (int row = 0; row < n; row++) {
    cin >> house[row];
    size_t col = house[row].find('#');
    if (col == string::npos || !beams.empty()) continue;
    house[row][col] = '*';
    for (int dir = 0; dir < 4; dir++) beams.push({row, int(col), dir, 0});
  }
  for (; !beams.empty(); beams.pop()) {
    Beam beam = beams.front();
    while (true) {
      int row = beam.row += ROW_STEP[beam.dir], col = beam.col += COL_STEP[beam.dir];
      if (row < 0 || row >= n || col < 0 || col >= n) break;
      if (house[row][col] == '*' || seen[row][col]) break;
      if (house[row][col] == '#') {
        cout << beam.mirrors << "\n";
        return 0;
      }
      seen[row][col] = true;
      if (house[row][col] != '!') continue;
      beams.push({row, col, (beam.dir + 1) % 4, beam.mirrors + 1});
      beams.push({row, col, (beam.dir + 3) % 4, beam.mirrors + 1});
    }
  }
  cout << "-1\n";
}
