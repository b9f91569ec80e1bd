// Wrong: a move into a whirlpool takes up to three seconds, yet the first arrival at a cell is kept.
#include <iostream>
#include <queue>
#include <vector>

int main() {
  const int WIDTH = 17;  // the largest sea, with a border of rocks
  int cases, side;
  std::cin >> cases;
  for (int number = 1; number <= cases && std::cin >> side; number++) {
    std::vector<int> sea(WIDTH * WIDTH, 1), time(WIDTH * WIDTH, -1);
    for (int r = 1; r <= side; r++)
      for (int c = 1; c <= side; c++) std::cin >> sea[r * WIDTH + c];
    int ends[2];
    for (int& end : ends) {
      int r, c;
      std::cin >> r >> c;
      end = (r + 1) * WIDTH + c + 1;
    }
    std::queue<int> queue;
    time[ends[0]] = 0;
    for (queue.push(ends[0]); !queue.empty(); queue.pop()) {
      int from = queue.front();
      for (int to : {from - WIDTH, from + 1, from + WIDTH, from - 1}) {
        if (sea[to] == 1 || time[to] >= 0) continue;
        time[to] = sea[to] == 2 ? time[from] / 3 * 3 + 3 : time[from] + 1;
        queue.push(to);
      }
    }
    std::cout << '#' << number << ' ' << time[ends[1]] << '\n';
  }
}
