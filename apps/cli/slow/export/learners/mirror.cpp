#include "learner.h"

int n, goalRow, goalCol;
vector<string> house;

bool open(int r, int c) {
  return r >= 0 && r < n && c >= 0 && c < n && house[r][c] != '*' && !lost(r, c, 50);
}

// A search whose move is a whole ray, and which stops a ray at a seen cell, or a seen spot.
int byRays(int row, int col) {
  bool seen[50][50] = {}, spotsOnly = has("spots");
  deque<array<int, 3>> queue = {{row, col, 0}};
  seen[row][col] = true;
  for (; !queue.empty(); queue.pop_front()) {
    auto [r0, c0, mirrors] = queue.front();
    for (int d : order)
      for (int r = r0 + DR[d], c = c0 + DC[d]; open(r, c) && !seen[r][c]; r += DR[d], c += DC[d]) {
        if (r == goalRow && c == goalCol) return mirrors;
        seen[r][c] = house[r][c] == '!' || !spotsOnly;
        if (house[r][c] == '!') queue.push_back({r, c, mirrors + 1});
      }
  }
  return NONE;
}

int byCells(int row, int col) {
  bool perCell = is("seen-ignores-heading"), first = is("first-arrival-final");
  bool once = has("once"), late = has("late"), ties = has("ties"), turnFirst = has("turn");
  bool stops = once || late || first, anywhere = is("turns-anywhere");
  bool compulsory = is("mirror-compulsory");
  int banned = is("turns-one-way") ? stoi(style) : 2, answer = NONE;
  vector<int> best(50 * 50 * 4, 1e9), exact = best;
  auto mark = [&](int r, int c, int d) -> int& { return best[(r * 50 + c) * 4 + (perCell ? 0 : d)]; };
  auto admits = [&](int r, int c, int d, int cost) {
    int &held = mark(r, c, d), &own = exact[(r * 50 + c) * 4 + d];
    if (once || late ? held < 1e9 : cost >= held + ties || cost >= own) return false;
    held = own = cost;
    return true;
  };
  Frontier frontier;
  for (int d : order) {
    if (is("one-start-direction", "open") && !open(row + DR[d], col + DC[d])) continue;
    if (is("one-start-direction", "all-but") && d == order[0]) continue;
    frontier.push({0, 0, row, col, d, 1});
    if (is("one-start-direction") && style != "all-but") break;
  }
  while (!frontier.empty()) {
    auto [cost, tie, r, c, d, atStart] = frontier.pop();
    if (late && !atStart && !admits(r, c, d, cost)) continue;
    if (r == goalRow && c == goalCol) {
      if (stops) return cost;
      if (answer == NONE || cost < answer) answer = cost;
      continue;
    }
    if (!turnFirst) {
      r += DR[d], c += DC[d];
      if (!open(r, c) || (perCell && !late && !admits(r, c, d, cost))) continue;
    }
    bool spot = house[r][c] == '!';
    for (int to : order) {
      int turn = (to - d + 4) % 4, price = cost + (turn != 0);
      if (turn == 2 || turn == banned || (turn ? !spot && !anywhere : spot && compulsory)) continue;
      int nr = r + turnFirst * DR[to], nc = c + turnFirst * DC[to];
      if (!open(nr, nc)) continue;
      if (!late && (turnFirst || !perCell) && !admits(nr, nc, to, price)) continue;
      frontier.push({price, 0, nr, nc, to, 0}, turn == 0);
    }
  }
  return answer;
}

void answerFile() {
  cin >> n;
  house.resize(n);
  vector<array<int, 2>> doors;
  for (int r = 0; r < n; r++) {
    cin >> house[r];
    for (int c = 0; c < n; c++)
      if (house[r][c] == '#') doors.push_back({r, c});
  }
  auto [row, col] = doors[door];
  goalRow = doors[1 - door][0], goalCol = doors[1 - door][1];
  int answer = capped(has("rays") ? byRays(row, col) : byCells(row, col), n, n);
  printf(is("wrong-layout") ? "%d mirrors\n" : "%d\n", answer);
}
