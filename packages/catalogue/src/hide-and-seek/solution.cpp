// hide-and-seek (BOJ 1697): breadth-first search, in which a point has three neighbours.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int LAST = 100000;

int main() {
  int start, goal;
  cin >> start >> goal;
  vector<int> seconds(LAST + 1, -1);
  seconds[start] = 0;
  queue<int> points;
  for (points.push(start); !points.empty(); points.pop()) {
    int from = points.front();
    for (int to : {from - 1, from + 1, from * 2}) {
      if (to < 0 || to > LAST || seconds[to] != -1) continue;
      seconds[to] = seconds[from] + 1;
      points.push(to);
    }
  }
  cout << seconds[goal] << "\n";
}
