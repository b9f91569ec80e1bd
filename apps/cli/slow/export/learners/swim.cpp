#include "learner.h"

int n, sea[16][16], best[16][16], shortest;

// When a swimmer who is ready at `time` gets into a whirlpool.
int entry(int time, bool fromWhirlpool) {
  if (is("whirlpool-as-water") || (is("whirlpool-chain-free") && fromWhirlpool)) return time + 1;
  if (is("fixed-wait")) return time + stoi(style);
  int phase = is("wrong-phase") ? stoi(style) : 0;
  do time++;
  while (time % 3 != phase);
  return time;
}

int search(int row, int col, int goalRow, int goalCol, bool fresh) {
  if (fresh || !is("state-not-reset", "marks")) fill(best[0], best[0] + 256, 1e9);
  bool once = has("once"), late = has("late"), stops = has("stops");
  Frontier frontier;
  frontier.push({0, 0, row, col});
  if (!late) best[row][col] = 0;
  int side = is("state-not-reset", "grid") ? 15 : n;
  while (!frontier.empty()) {
    Node at = frontier.pop();
    int time = at[0], r = at[2], c = at[3];
    if (late && best[r][c] < 1e9) continue;
    if (late) best[r][c] = time;
    if (stops && r == goalRow && c == goalCol) return time;
    for (int d : order) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr < 0 || nr >= side || nc < 0 || nc >= side || lost(nr, nc, 15)) continue;
      if (sea[nr][nc] == 1 || (sea[nr][nc] == 2 && is("whirlpool-as-rock"))) continue;
      int arrival = sea[nr][nc] == 2 ? entry(time, sea[r][c] == 2) : time + 1;
      if (once || late ? best[nr][nc] < 1e9 : best[nr][nc] <= arrival) continue;
      if (!late) best[nr][nc] = arrival;
      frontier.push({arrival, 0, nr, nc});
    }
  }
  return best[goalRow][goalCol] < 1e9 ? best[goalRow][goalCol] : NONE;
}

void answerFile() {
  int cases, row, col, goalRow, goalCol;
  cin >> cases;
  fill(sea[0], sea[0] + 256, 1);
  for (int k = 1; k <= cases; k++) {
    cin >> n;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < n; c++) cin >> sea[r][c];
    cin >> row >> col >> goalRow >> goalCol;
    if (is("row-column-swapped")) swap(row, col), swap(goalRow, goalCol);
    int answer = capped(search(row, col, goalRow, goalCol, k == 1), n, n);
    if (k > 1 && is("state-not-reset", "least") && answer != NONE && shortest != NONE)
      answer = min(answer, shortest);
    if (k > 1 && is("state-not-reset", "answer") && answer == NONE) answer = shortest;
    shortest = answer;
    if (answer == NONE && is("no-route-mishandled")) answer = stoi(style);
    printf(is("wrong-layout", "no-hash") ? "%d %d\n" : "#%d %d\n", k - is("wrong-layout", "from-0"), answer);
  }
}
