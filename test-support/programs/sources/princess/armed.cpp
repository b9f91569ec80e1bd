#include <cstdio>
#include <queue>
int n, m, t, castle[100][100], steps[100][100][2];
const int DR[] = {1, 0, -1, 0}, DC[] = {0, 1, 0, -1};
struct Hero { int r, c, armed; };
int main() {
  scanf("%d %d %d", &n, &m, &t);
  for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) scanf("%d", &castle[r][c]);
  std::queue<Hero> q;
  steps[0][0][0] = 1;
  for (q.push({0, 0, 0}); !q.empty(); q.pop()) {
    Hero h = q.front();
    int time = steps[h.r][h.c][h.armed] - 1;
    if (time > t) break;
    if (h.r == n - 1 && h.c == m - 1) { printf("%d\n", time); return 0; }
    for (int d = 0; d < 4; d++) {
      int r = h.r + DR[d], c = h.c + DC[d];
      if (r < 0 || r >= n || c < 0 || c >= m) continue;
      if (castle[r][c] == 1 && !h.armed) continue;
      int armed = h.armed || castle[r][c] == 2;
      if (steps[r][c][armed]) continue;
      steps[r][c][armed] = time + 2;
      q.push({r, c, armed});
    }
  }
  puts("Fail");
}
