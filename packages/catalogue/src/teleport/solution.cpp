// teleport (BOJ 13549): 0-1 breadth-first search. A free move goes to the front of the deque, and a
// cheaper arrival replaces a dearer one.
#include <deque>
#include <iostream>
#include <vector>
using namespace std;

const int LAST = 100000, NEVER = 1000000000;

int main() {
  int start, goal;
  cin >> start >> goal;
  vector<int> seconds(LAST + 1, NEVER);
  seconds[start] = 0;
  deque<int> points = {start};
  while (!points.empty()) {
    int from = points.front();
    points.pop_front();
    if (from * 2 <= LAST && seconds[from] < seconds[from * 2]) {
      seconds[from * 2] = seconds[from];
      points.push_front(from * 2);
    }
    for (int to : {from - 1, from + 1}) {
      if (to < 0 || to > LAST || seconds[from] + 1 >= seconds[to]) continue;
      seconds[to] = seconds[from] + 1;
      points.push_back(to);
    }
  }
  cout << seconds[goal] << "\n";
}
