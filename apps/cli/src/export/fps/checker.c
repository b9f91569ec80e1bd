// Written by gridwalk (MIT licence). QingdaoU would refuse an output with a blank at the end of a
// line, and this checker does not. A checker is given no answer, so it holds a checksum of each.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { ACCEPTED = 0, WRONG = 1, BROKEN = -1 };

// The CRC-32 of each test's input, and of its answer, without the blanks that are forgiven.
static const uint32_t TESTS[][2] = {/* TESTS */};

static uint32_t add(uint32_t crc, unsigned char byte) {
  crc ^= byte;
  for (int bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
}

// Blanks at the end of a line, and empty lines at the end of the file, are left out.
static uint32_t checksum(const char *path) {
  FILE *file = fopen(path, "rb");
  if (!file) exit(BROKEN);
  // The sums up to this byte, up to the last that is not a blank, and up to the last that shows.
  uint32_t all = 0xffffffff, line = all, shown = all;
  for (int byte; (byte = getc(file)) != EOF;) {
    all = add(byte == '\n' ? line : all, byte);
    if (byte == ' ' || byte == '\t' || byte == '\r') continue;
    line = all;
    if (byte != '\n') shown = all;
  }
  fclose(file);
  return ~shown;
}

int main(int count, char **paths) {
  if (count != 3) return BROKEN;
  uint32_t input = checksum(paths[1]), output = checksum(paths[2]);
  int verdict = BROKEN;
  for (size_t at = 0; at < sizeof TESTS / sizeof *TESTS; at++) {
    if (TESTS[at][0] != input) continue;
    if (TESTS[at][1] == output) return ACCEPTED;
    verdict = WRONG;
  }
  return verdict;
}
