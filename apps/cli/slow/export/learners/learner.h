// Wrong programs that share no code with gridwalk's models. Each is run as
//   learner MISTAKE STYLE ORDER DOOR
// and reads several input files one after another, ending the output for each with a form feed.
#include <algorithm>
#include <array>
#include <cstdio>
#include <deque>
#include <iostream>
#include <random>
#include <set>
#include <string>
#include <vector>

using namespace std;

const int NONE = -1;
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
string mistake, style;
int door;
vector<int> order;

bool is(const char* id, const char* how = nullptr) { return mistake == id && (!how || style == how); }
bool has(const char* word) { return style.find(word) != string::npos; }

// What a program with too small an infinity or type makes of the right answer.
int capped(int answer, int rows, int cols) {
  if (!is("cost-capped") || answer == NONE) return answer;
  if (style == "byte") return answer % 256;
  return min(answer, style == "area" ? rows * cols : style == "sides" ? rows + cols : stoi(style));
}

// Whether a program with arrays one too short has lost this cell.
bool lost(int row, int col, int maxSide) {
  return is("fails-at-full-size") && (style == "row" ? row : col) == maxSide - 1;
}

// A node is a cost, a tie-break, then the state. The style names the queue: "fifo", "stack", "deque",
// or a heap whose ties go by state ("heap"), to the "oldest", to the "newest" or by "chance".
using Node = array<int, 6>;
struct Frontier {
  deque<Node> line;
  multiset<Node> heap;
  int byAge = has("oldest") - has("newest");
  bool byChance = has("chance"), sorted = has("heap") || byAge || byChance;
  minstd_rand chance{unsigned(1 + order[0] + 4 * order[1] + 16 * order[2])};
  bool stack = has("stack"), zeroOne = has("deque");
  int age = 0;
  bool empty() { return line.empty() && heap.empty(); }
  void push(Node node, bool free = false) {
    node[1] = byChance ? chance() : byAge * age++;
    if (sorted) heap.insert(node);
    else if (stack || (zeroOne && free)) line.push_front(node);
    else line.push_back(node);
  }
  Node pop() {
    Node node = sorted ? *heap.begin() : line.front();
    if (sorted) heap.erase(heap.begin());
    else line.pop_front();
    return node;
  }
};

void answerFile();

int main(int, char** argv) {
  mistake = argv[1], style = argv[2], door = stoi(argv[4]);
  for (char digit : string(argv[3])) order.push_back(digit - '0');
  ios::sync_with_stdio(false);
  while (cin >> ws, cin.peek() != EOF) answerFile(), putchar('\f');
}
