// Wrong: it marks a cell and heading as seen whatever the colour, and so shuts out the longer ways
// round that would bring green down on T.
#include <array>
#include <cstdio>
#include <vector>

int main() {
  int rows, cols;
  for (int number = 1; scanf("%d %d", &rows, &cols) == 2 && rows > 0; number++) {
    char maze[27][28] = {};  // with a border of zeros
    bool seen[27][27][4] = {};
    std::vector<std::array<int, 5>> queue;
    for (int r = 1; r <= rows && scanf("%25s", maze[r] + 1) == 1; r++)
      for (int c = 1; c <= cols; c++)
        if (maze[r][c] == 'S') queue.push_back({r, c, 0, 0, 0});

    int best = -1;
    for (size_t next = 0; next < queue.size() && best < 0; next++) {
      std::array<int, 5> at = queue[next];
      int r = at[0], c = at[1], heading = at[2], rolls = at[3], time = at[4];
      if (maze[r][c] == 0 || maze[r][c] == '#' || seen[r][c][heading]) continue;
      seen[r][c][heading] = true;
      if (maze[r][c] == 'T' && rolls % 5 == 0) best = time;
      int down = (heading == 2) - (heading == 0), right = (heading == 1) - (heading == 3);
      queue.push_back({r + down, c + right, heading, rolls + 1, time + 1});
      for (int turn : {1, 3}) queue.push_back({r, c, (heading + turn) % 4, rolls, time + 1});
    }
    printf("%sCase #%d\n", number > 1 ? "\n" : "", number);
    if (best < 0) puts("destination not reachable");
    else printf("minimum time = %d sec\n", best);
  }
}
