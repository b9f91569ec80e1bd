// Stands above a learner's source. It reads the grid, and sends what the source prints to standard
// error. It brings in few names, since each could clash with one of the learner's.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace gridwalk {
extern "C" int dup(int);
extern "C" int dup2(int, int);

static FILE *takeOutput() {
  FILE *answer = fdopen(dup(1), "w");
  dup2(2, 1);
  return answer;
}

static FILE *const answer = takeOutput();

#if IS_NUMBERS
typedef std::vector<int> Row;
static void add(Row &row, const std::string &cell) { row.push_back(std::atoi(cell.c_str())); }
#else
typedef std::string Row;
static void add(Row &row, const std::string &cell) { row += cell; }
#endif

static std::vector<Row> readGrid() {
  std::vector<Row> grid;
  Row row;
  std::string cell;
  for (int line = 0, next; (next = std::getchar()) != EOF; line += next == '\n') {
    if (line < HEADER_LINES) continue;
    if (next > ' ') cell += char(next);
    if (!cell.empty() && (next <= ' ' || !IS_SPACED)) {
      add(row, cell);
      cell.clear();
    }
    if (next == '\n') {
      // A copy has no spare room, so the sanitizers see an index just past its end.
      grid.push_back(row);
      row.clear();
    }
  }
  return std::vector<Row>(grid);
}
}  // namespace gridwalk

static std::vector<gridwalk::Row> gridwalkGrid = gridwalk::readGrid();

template <class Number> void gridwalkPrint(Number value) {
  std::fprintf(gridwalk::answer, "%.16g\n", double(value));
}

inline void gridwalkPrint(const std::string &value, const char *type = "string") {
  std::fprintf(gridwalk::answer, "%s\037%s", value.c_str(), type);
}

inline void gridwalkPrint(const char *value) { gridwalkPrint(std::string(value)); }
inline void gridwalkPrint(char *value) { gridwalkPrint(std::string(value)); }
inline void gridwalkPrint(char value) { gridwalkPrint(std::string("'") + value + "'", "char"); }
inline void gridwalkPrint(bool value) { gridwalkPrint(value ? "true" : "false", "bool"); }
template <class Item> void gridwalkPrint(Item *) { gridwalkPrint("{...}", "pointer"); }
template <class Item> void gridwalkPrint(std::vector<Item>) { gridwalkPrint("{...}", "vector"); }
template <class A, class B> void gridwalkPrint(std::pair<A, B>) { gridwalkPrint("{...}", "pair"); }

// A global with this name would take the place of the function.
#define dup gridwalk_dup
