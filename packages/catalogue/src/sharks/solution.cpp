// sharks (BOJ 17086): one breadth-first search in eight directions, from every shark at once.
#include <iostream>
#include <queue>
#include <utility>
using namespace std;

// A cell that has been reached holds 1 more than its distance.
int sea[50][50];

int main() {
  int rows, cols, farthest = 0;
  cin >> rows >> cols;
  queue<pair<int, int>> cells;
  for (int row = 0; row < rows; row++) {
    for (int col = 0; col < cols; col++) {
      cin >> sea[row][col];
      if (sea[row][col] == 1) cells.push({row, col});
    }
  }
  for (; !cells.empty(); cells.pop()) {
    int row = cells.front().first, col = cells.front().second;
    farthest = sea[row][col] - 1;
    for (int r = row - 1; r <= row + 1; r++) {
      for (int c = col - 1; c <= col + 1; c++) {
        if (r < 0 || r >= rows || c < 0 || c >= cols || sea[r][c] != 0) continue;
        sea[r][c] = sea[row][col] + 1;
        cells.push({r, c});
      }
    }
  }
  cout << farthest << "\n";
}
