// A state is a cell and the heading with which the light leaves it. Going straight is free and a
// mirror costs one, so a deque keeps the states in order: free moves in front, the others behind.
#include <deque>
#include <iostream>
#include <string>
#include <vector>

struct Beam {
  int row, col, heading, mirrors;
};

const int ROW_STEP[] = {-1, 0, 1, 0};
const int COL_STEP[] = {0, 1, 0, -1};
bool settled[50][50][4];

int main() {
  int side;
  std::cin >> side;
  std::vector<std::string> house(side);
  for (std::string& row : house) std::cin >> row;

  std::vector<Beam> doors;
  for (int row = 0; row < side; row++)
    for (int col = 0; col < side; col++)
      if (house[row][col] == '#') doors.push_back({row, col, 0, 0});

  std::deque<Beam> beams;
  for (int heading = 0; heading < 4; heading++)
    beams.push_back({doors[0].row, doors[0].col, heading, 0});

  while (!beams.empty()) {
    Beam beam = beams.front();
    beams.pop_front();
    if (beam.row == doors[1].row && beam.col == doors[1].col) {
      std::cout << beam.mirrors << '\n';
      break;
    }
    // Only now is the count sure to be the least; a state marked when queued may have a cheaper way.
    if (settled[beam.row][beam.col][beam.heading]) continue;
    settled[beam.row][beam.col][beam.heading] = true;

    int row = beam.row + ROW_STEP[beam.heading], col = beam.col + COL_STEP[beam.heading];
    if (row < 0 || row >= side || col < 0 || col >= side || house[row][col] == '*') continue;
    beams.push_front({row, col, beam.heading, beam.mirrors});
    if (house[row][col] == '!')
      for (int turn : {1, 3}) beams.push_back({row, col, (beam.heading + turn) % 4, beam.mirrors + 1});
  }
}
