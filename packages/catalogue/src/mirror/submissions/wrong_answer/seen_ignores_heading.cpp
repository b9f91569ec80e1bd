// Wrong: it keeps one cost for each cell, not for each cell and heading. A cheap beam that crosses
// a cell shuts out a dearer one that needs to cross it the other way.
#include <cstdio>
#include <queue>
#include <tuple>

char house[50][51];
int fewest[50][50];

int main() {
  int side, goalRow = 0, goalCol = 0;
  if (scanf("%d", &side) != 1) return 1;
  std::queue<std::tuple<int, int, int, int, int>> beams;
  for (int r = 0; r < side && scanf("%50s", house[r]) == 1; r++) {
    for (int c = 0; c < side; c++) {
      fewest[r][c] = side * side;
      if (house[r][c] != '#') continue;
      goalRow = r, goalCol = c;
      if (!beams.empty()) continue;
      for (int step : {-1, 1}) beams.emplace(r, c, step, 0, 0), beams.emplace(r, c, 0, step, 0);
    }
  }
  for (; !beams.empty(); beams.pop()) {
    int r, c, down, right, mirrors;
    std::tie(r, c, down, right, mirrors) = beams.front();
    r += down, c += right;
    if (r < 0 || r >= side || c < 0 || c >= side || house[r][c] == '*') continue;
    if (mirrors >= fewest[r][c]) continue;
    fewest[r][c] = mirrors;
    beams.emplace(r, c, down, right, mirrors);
    if (house[r][c] != '!') continue;
    beams.emplace(r, c, right, down, mirrors + 1);
    beams.emplace(r, c, -right, -down, mirrors + 1);
  }
  printf("%d\n", fewest[goalRow][goalCol]);
}
