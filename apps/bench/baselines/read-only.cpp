// Reads an input as the baselines do, and stops: their time less this one's is their search time.
#include "input.h"

int main() {
  Input in;
  std::vector<char> cells(in.text.size());
  size_t count = 0;
  while ((cells[count] = in.glyph())) count++;
  printf("%zu\n", count);
}
