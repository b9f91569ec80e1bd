// tomato-3d (BOJ 7569): one breadth-first search in six directions, from every ripe tomato at once.
#include <cstdio>
#include <queue>
using namespace std;

struct Cell {
  int layer, row, col;
};
const Cell STEPS[] = {{0, -1, 0}, {0, 0, 1}, {0, 1, 0}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}};
// A ripe tomato holds 1 more than the day on which it ripened.
int box[100][100][100];

int main() {
  int layers, rows, cols, unripe = 0, days = 0;
  scanf("%d %d %d", &cols, &rows, &layers);
  queue<Cell> ripe;
  for (int layer = 0; layer < layers; layer++) {
    for (int row = 0; row < rows; row++) {
      for (int col = 0; col < cols; col++) {
        scanf("%d", &box[layer][row][col]);
        if (box[layer][row][col] == 1) ripe.push({layer, row, col});
        if (box[layer][row][col] == 0) unripe++;
      }
    }
  }
  for (; !ripe.empty(); ripe.pop()) {
    Cell at = ripe.front();
    days = box[at.layer][at.row][at.col] - 1;
    for (Cell step : STEPS) {
      int l = at.layer + step.layer, r = at.row + step.row, c = at.col + step.col;
      if (l < 0 || l >= layers || r < 0 || r >= rows || c < 0 || c >= cols) continue;
      if (box[l][r][c] != 0) continue;
      box[l][r][c] = days + 2;
      unripe--;
      ripe.push({l, r, c});
    }
  }
  printf("%d\n", unripe > 0 ? -1 : days);
}
