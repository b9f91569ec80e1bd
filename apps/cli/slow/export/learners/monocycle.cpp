#include "learner.h"

int rows, cols, best[25][25][4][5];
vector<string> maze;

int search(bool fresh) {
  if (fresh || !is("state-not-reset", "marks")) fill_n(&best[0][0][0][0], 25 * 25 * 20, 1e9);
  // A program that joins each turn to a roll has moves of one to three seconds.
  bool joined = has("joined"), once = has("once"), late = has("late");
  bool stops = !joined || once || late || has("stops");
  bool noHeading = is("seen-ignores-heading"), noColour = is("seen-ignores-colour");
  bool anyColour = is("colour-ignored"), uTurn = is("u-turn-in-one"), slips = is("turn-rolls-wheel");
  bool goalWall = is("goal-not-crossed"), startWall = is("start-not-crossed");
  int facing = is("goal-heading-required") ? stoi(style) : NONE, answer = NONE;
  auto admits = [&](int time, int r, int c, int d, int colour) {
    int& held = best[r][c][noHeading ? 0 : d][noColour ? 0 : colour];
    if (once || late ? held < 1e9 : held <= time) return false;
    held = time;
    return true;
  };
  Frontier frontier;
  auto reach = [&](int time, int r, int c, int d, int colour) {
    if (late || admits(time, r, c, d, colour)) frontier.push({time, 0, r, c, d, colour});
  };
  for (int r = 0; r < rows; r++)
    for (int c = 0; c < cols; c++)
      for (int d = 0; d < 4 && maze[r][c] == 'S'; d++)
        if (is("wrong-start-heading") ? style.find('0' + d) != string::npos : d == 0)
          reach(0, r, c, d, 0);
  while (!frontier.empty()) {
    auto [time, tie, r, c, d, colour] = frontier.pop();
    if (late && !admits(time, r, c, d, colour)) continue;
    if (maze[r][c] == 'T' && (colour == 0 || anyColour) && (facing == NONE || d == facing)) {
      if (stops) return time;
      if (answer == NONE || time < answer) answer = time;
    }
    if (maze[r][c] == 'T' && goalWall) continue;
    for (int to : order) {
      int turn = (to - d + 4) % 4, nr = r + DR[to], nc = c + DC[to];
      if (turn != 0 && !joined) {
        if (turn != 2 || uTurn) reach(time + 1, r, c, to, (colour + slips) % 5);
      } else if (nr >= 0 && nr < rows && nc >= 0 && nc < cols && !lost(nr, nc, 25)) {
        if (maze[nr][nc] == '#' || (maze[nr][nc] == 'S' && startWall)) continue;
        reach(time + 1 + min(turn, 4 - turn), nr, nc, to, (colour + 1) % 5);
      }
    }
  }
  return answer;
}

void answerFile() {
  int last = NONE;
  for (int k = 1; cin >> rows >> cols && rows > 0; k++) {
    maze.resize(rows);
    for (string& row : maze) cin >> row;
    int answer = capped(search(k == 1), rows, cols);
    if (is("state-not-reset", "least") && answer != NONE && last != NONE) answer = min(answer, last);
    if (is("state-not-reset", "answer") && answer == NONE) answer = last;
    last = answer;
    if (k > 1 && !is("wrong-layout")) puts("");
    printf("Case #%d\n", k);
    if (answer == NONE && !is("no-route-mishandled")) puts("destination not reachable");
    else printf("minimum time = %d sec\n", answer);
    if (is("wrong-layout", "blank-after")) puts("");
  }
}
