// Wrong programs, each a right one from test-support/programs/sources with a slip or two: pairs of text and what takes
// its place. A slip with several ids has several mistakes; one with none has a mistake with no id.
import { readFileSync } from "node:fs";

/** The source of a slip's program. */
export function textOf({ file, edits }, sources = new URL("sources/", import.meta.url)) {
  return edits.reduce(
    (text, [from, to]) => {
      if (!text.includes(from)) throw new Error(`${file} has no "${from}"`);
      return text.replaceAll(from, () => to);
    },
    readFileSync(new URL(file, sources), "utf8"),
  );
}

const slip = (file, ids, ...edits) => ({ file, ids: ids.split(" ").filter(Boolean), edits });

/** A slip that may get no name, or one of these, which are true of it but broader. */
const orElse = (ids, one) => ({ ...one, orElse: [null, ...ids.split(" ").filter(Boolean)] });

/** A slip that gives nearly the same answers as another mistake does. It must never get the other's name. */
const alike = (one) => orElse("route-shut-out", one);

const [DEQUE, RELAX, HEAP, RAYS, PRIORITY] = [
  "deque.cpp",
  "relax.c",
  "heap.py",
  "rays.js",
  "Priority.java",
].map((name) => `mirror/${name}`);
const [SECONDS, EARLIEST, WAITING] = ["seconds.cpp", "earliest.py", "Waiting.java"].map(
  (name) => `swim/${name}`,
);
const [BREADTH, DIJKSTRA, LEVELS] = ["breadth.cpp", "dijkstra.cpp", "levels.js"].map(
  (name) => `monocycle/${name}`,
);

/** A slip whose report must say this. A note on a line begins with that line's number. */
const told = (words, one) => ({ ...one, words });

/** A slip that may need a large input. */
const anySize = (one) => ({ ...one, needsSize: true });

const [LEVER, RACETRACK, TOMATO, PRINCESS] = [
  "lever/two-searches.py",
  "racetrack/headings.py",
  "tomato/starts.py",
  "princess/armed.cpp",
];
const FLAGS = "        visited = [[False] * m for _ in range(n)]\n";
const ONE_COST = [
  ["[[10**9] * 4 for _ in range(n)]", "[10**9] * n"],
  ["[x][d]", "[x]"],
  ["min(best[-1][-1])", "best[-1][-1]"],
];

const HEADING = "seen-ignores-heading";
const FIRST = "first-arrival-final";
const DIRECTION = "direction-missing";
const BORDER = "border-mishandled";
const FULL = "fails-at-full-size";

const oneWay = ["(b.d + 3) % 4", "(b.d + 1) % 4"];
const anywhere = ["house[r][c] == '!'", "true"];
const cellsOnly = ["[r][c][b.d]", "[r][c][0]"];
const swapped = ["sr >> sc >> gr >> gc", "sc >> sr >> gc >> gr"];
const aboutTurn = ["{0, 1, 2, 1}", "{0, 1, 1, 1}"];
const facingEast = ["y, x, 3, 0", "y, x, 2, 0"];

export const SLIPS = [
  slip(DEQUE, HEADING, cellsOnly),
  slip(DEQUE, HEADING, cellsOnly, ["<= b.mirrors", "< b.mirrors"]),
  orElse(
    "route-shut-out",
    slip(DEQUE, `${HEADING} ${FIRST}`, cellsOnly, ["push_front", "push_back"]),
  ),
  slip(DEQUE, FIRST, ["push_front", "push_back"]),
  slip(DEQUE, "one-start-direction", ["d < 4; d++) q", "d < 1; d++) q"]),
  slip(DEQUE, "mirror-compulsory", ["q.push_front", "if (house[r][c] != '!') q.push_front"]),
  slip(DEQUE, "turns-anywhere", anywhere),
  slip(DEQUE, "turns-one-way", oneWay),
  slip(DEQUE, "cost-capped", ["INF = 1000000", "INF = 100"]),
  slip(DEQUE, "cost-capped", ["[d] = INF", "[d] = n"]),
  slip(DEQUE, "cost-capped", ["int answer", "signed char answer"]),
  slip(DEQUE, FULL, ["r >= n ||", "r >= n || r >= 49 ||"]),
  slip(DEQUE, "wrong-layout", ['"%d\\n", answer', '"\\n%d\\n", answer']),
  orElse(DIRECTION, slip(DEQUE, "turns-one-way turns-anywhere", oneWay, anywhere)),
  orElse(DIRECTION, slip(DEQUE, `turns-one-way ${HEADING}`, oneWay, cellsOnly)),
  slip(DEQUE, "", ["d < 4; d++) q", "d < 3; d++) q"]),
  slip(DEQUE, "", ["b.mirrors + 1", "b.mirrors + 2"]),
  slip(DEQUE, "", ["(b.d + 1) % 4", "b.d ^ 1"], ["(b.d + 3) % 4", "b.d ^ 1"]),
  slip(DEQUE, BORDER, ["r < 0 ||", "r < 1 ||"]),
  slip(DEQUE, "", [" || house[r][c] == '*'", ""]),
  slip(DEQUE, "", ["r >= n ||", "r >= n || r >= 30 ||"]),
  slip(DEQUE, DIRECTION, ["(b.d + 3) % 4, b.mirrors + 1", "(b.d + 3) % 4, b.mirrors + 2"]),
  slip(
    DEQUE,
    FULL,
    ["house[52][52]", "house[50][50]"],
    ["for (int r = 0; r < n; r++) {", "for (int r = n - 1; r >= 0; r--) {"],
  ),
  slip(DEQUE, "one-start-direction", [
    "d < 4; d++) q",
    "d < 4; d++) if (int y = door[0][0] + dr[d], x = door[0][1] + dc[d]; y >= 0 && x >= 0 && y < n && x < n && house[y][x] != '*') q.clear(), q",
  ]),
  slip(DEQUE, "", ["d < 4; d++) q", "d < 2; d++) q"]),
  slip(DEQUE, DIRECTION, ["(b.d + 1) % 4", "b.d + 1 > 3 ? 3 : b.d + 1"]),
  slip(DEQUE, "", ["house[r][c] == '!'", "house[r][c] == '!' && house[b.r][b.c] != '!'"]),
  slip(DEQUE, "", ["b.d, b.mirrors}", "b.d, b.mirrors + (house[r][c] == '!')}"]),
  slip(RELAX, HEADING, ["best[y][x][d]", "best[y][x][0]"]),
  slip(RELAX, FIRST, ["cost < best[y][x][d]", "best[y][x][d] > 1000000"]),
  slip(RELAX, FIRST, ["at[3];\n      continue", "at[3];\n      break"]),
  slip(RELAX, "one-start-direction", [
    "for (int d = 0; d < 4; d++) push(sy, sx, d, 0)",
    "push(sy, sx, sy == 0 ? 1 : sy == n - 1 ? 0 : sx == 0 ? 3 : 2, 0)",
  ]),
  slip(RELAX, "", ["if (at[3] < answer) answer", "answer"]),
  slip(RELAX, "", ["at[3] < answer", "at[3] < answer && at[2] != 3"]),
  slip(
    RELAX,
    HEADING,
    ["cost < best[y][x][d]", "cost <= best[y][x][0] && tail < 1999999"],
    ["best[y][x][d] =", "best[y][x][0] ="],
  ),
  slip(HEAP, HEADING, ["(r, c, d) in", "(r, c) in"], ["add((r, c, d))", "add((r, c))"]),
  slip(HEAP, "mirror-compulsory", ["(0, 1, 3)", "(1, 3)"]),
  slip(RAYS, HEADING, ["{d}`", "{0}`"]),
  slip(RAYS, "turns-anywhere", ['cell === "!"', "cell"]),
  alike(slip(RAYS, HEADING, ["{d}`", "{0}`"], ["if (seen.has", 'if (cell === "!" && seen.has'])),
  slip(PRIORITY, HEADING, ["[r][c][d]", "[r][c][0]"]),
  slip(PRIORITY, FIRST, ["PriorityQueue<>((a, b) -> a[3] - b[3])", "ArrayDeque<>()"]),

  slip(SECONDS, "whirlpool-as-rock", ["sea[r][c] == 1", "sea[r][c] != 0"]),
  slip(SECONDS, "whirlpool-as-water", ["sea[r][c] == 2", "sea[r][c] == 3"]),
  slip(SECONDS, "wrong-phase", ["t % 3 != 0", "s.t % 3 != 0"]),
  slip(SECONDS, "whirlpool-chain-free", ["d < 4 &&", "sea[s.r][s.c] != 2 &&"]),
  slip(SECONDS, "row-column-swapped", swapped),
  slip(SECONDS, "state-not-reset", ["sizeof seen", "0"]),
  slip(SECONDS, "state-not-reset", ["  queue<Swimmer> q", "  static queue<Swimmer> q"]),
  slip(SECONDS, "no-route-mishandled", ["return -1", "return 0"]),
  slip(SECONDS, "no-route-mishandled", [
    "  return -1",
    "  for (volatile int spin = 0;;) spin = spin",
  ]),
  slip(SECONDS, "cost-capped", ["    for (int d", "    if (s.t > n * n) break;\n    for (int d"]),
  slip(SECONDS, "cost-capped", ["int r, c, t;", "int r, c; int t : 8;"]),
  slip(SECONDS, FULL, ["c >= n ||", "c >= n || c > 13 ||"]),
  slip(SECONDS, "wrong-layout", ['<< " " <<', '<< "  " <<']),
  slip(SECONDS, "wrong-layout", ['"#" << k << " " <<', ""]),
  slip(SECONDS, "wrong-phase row-column-swapped", ["t % 3 != 0", "t % 3 != 2"], swapped),
  slip(SECONDS, "", ["d < 5", "d < 4"]),
  slip(SECONDS, "", ["d < 4 && ", ""]),
  slip(SECONDS, "count-off-by-one", ["return s.t", "return s.t + 1"]),
  orElse("false-route", slip(SECONDS, "", [" || sea[r][c] == 1", ""])),
  slip(SECONDS, "", ["[t % 3]", "[t % 2]"]),
  slip(SECONDS, "", ["d < 4 &&", "(d < 4 || s.t == 0) && s.t > 0 &&"]),
  slip(SECONDS, "", ["if (d < 4 && ", "if (d == 4 && s.t == 0) continue;\n      if (d < 4 && "]),
  slip(EARLIEST, "fixed-wait", ["t // 3 * 3 + 3", "t + 3"]),
  slip(EARLIEST, "cost-capped", ["10**9", "255"]),
  slip(EARLIEST, FIRST, ["heappop(queue)", "queue.pop(0)"], ["heappush(queue, ", "queue.append("]),
  slip(EARLIEST, "", ["t // 3 * 3 + 3", "t // 3 * 3 + (6 if t % 3 == 2 else 3)"]),
  slip(WAITING, FIRST, ["{ waits = true; continue; }", "t += 3 - t % 3;"]),
  slip(WAITING, "state-not-reset", ["queue.clear();", ""]),
  slip(WAITING, FULL, ["new boolean[n][n]", "new boolean[14][14]"]),
  slip(WAITING, "", ["waits = true;", ""]),
  slip(WAITING, `fixed-wait ${FIRST}`, ["&& t % 3 != 0) { waits = true; continue; }", ") t += 2;"]),

  slip(BREADTH, "colour-ignored", [" && a.k == 0", ""]),
  slip(BREADTH, "seen-ignores-colour", ["[d][k]", "[d][0]"]),
  slip(BREADTH, HEADING, ["[d][k]", "[0][k]"]),
  slip(BREADTH, "turn-rolls-wheel", ["% 4, a.k,", "% 4, (a.k + 1) % 5,"]),
  slip(BREADTH, "wrong-start-heading", ["c, 0, 0, 0", "c, 2, 0, 0"]),
  slip(BREADTH, "goal-heading-required", ["a.k == 0", "a.k == 0 && a.d == 0"]),
  slip(BREADTH, "goal-not-crossed", [
    "return a.t;",
    "return a.t;\nif (maze[a.r][a.c] == 'T') continue;",
  ]),
  slip(BREADTH, "state-not-reset", ["q = queue<Rider>();", ""]),
  slip(BREADTH, "no-route-mishandled", ["not reachable", "unreachable"]),
  slip(BREADTH, "wrong-layout", ['if (test > 1) puts("");', ""], ["sec\\n", "sec\\n\\n"]),
  slip(BREADTH, "wrong-layout", ['if (test > 1) puts("");', ""]),
  slip(BREADTH, FULL, ["c > cols ||", "c > cols || c >= 25 ||"]),
  slip(BREADTH, "", ["% 5", "% 4"]),
  slip(BREADTH, "", ["(a.d + 3) % 4", "(a.d + 1) % 4"]),
  slip(BREADTH, "", ["a.k == 0", "a.k == 1"]),
  slip(BREADTH, "constant-answer", ["return a.t", "return -1"]),
  slip(BREADTH, "", ["[d][k]", "[d % 2][k]"]),
  slip(BREADTH, "", ["[d][k]", "[d][k % 4]"]),
  slip(BREADTH, "", ["a.k == 0", "a.k == 0 && a.d != 3"]),
  slip(BREADTH, BORDER, ["r < 1 ||", "r < 2 ||"]),
  alike(slip(DIJKSTRA, HEADING, ["* 4 + dir", "* 4"])),
  slip(DIJKSTRA, "seen-ignores-colour", ["* 5 + colour", "* 5"]),
  alike(slip(DIJKSTRA, FIRST, ["t < best", "best == 100000"])),
  slip(DIJKSTRA, FIRST, ["priority_queue<", "queue<"], ["top()", "front()"]),
  slip(DIJKSTRA, "u-turn-in-one", aboutTurn),
  slip(DIJKSTRA, "start-not-crossed", ["== '#'", "== '#' || grid[y][x] == 'S'"]),
  slip(DIJKSTRA, "cost-capped", ["100000", "m * n"]),
  slip(DIJKSTRA, "cost-capped", ["100000", "400"]),
  slip(DIJKSTRA, "u-turn-in-one wrong-start-heading", aboutTurn, facingEast),
  slip(DIJKSTRA, "", ["{0, 1, 2, 1}", "{0, 1, 2, 3}"]),
  slip(DIJKSTRA, "", ["{0, 1, 2, 1}", "{0, 1, 9999, 1}"]),
  slip(DIJKSTRA, "turn-rolls-wheel", [
    "(at.colour + 1)",
    "(at.colour + 1 + TURN[(dir - at.dir + 4) % 4])",
  ]),
  slip(DIJKSTRA, "goal-heading-required", ["at.colour == 0", "at.colour == 0 && at.dir == 1"]),
  slip(LEVELS, "seen-ignores-colour", ["{colour}`", "{0}`"]),
  slip(LEVELS, "wrong-start-heading", ["-1, 0, 0]]", "0, 1, 0]]"]),

  told(
    /one visited array for both/,
    slip(
      LEVER,
      "seen-ignores-pulled",
      [FLAGS, ""],
      ["    def find", `${FLAGS.slice(4)}    def find`],
    ),
  ),
  told(
    /add -1 for a search/,
    slip(LEVER, "no-route-mishandled", ["-1 if one == -1 or two == -1 else ", ""]),
  ),
  told(
    /^10: every row of this array/m,
    slip(LEVER, "", ["[[False] * m for _ in range(n)]", "[[False] * m] * n"]),
  ),
  told(/^15: pop\(\) takes the newest/m, slip(LEVER, "route-shut-out", ["popleft", "pop"])),
  told(
    /leave "heading" out/,
    anySize(alike(slip(RACETRACK, HEADING, ...ONE_COST, ["k < best", "k <= best"]))),
  ),
  told(
    /^4: this array has only a row and a column/m,
    anySize(slip(RACETRACK, HEADING, ...ONE_COST)),
  ),
  told(/has to|start/, slip(RACETRACK, "", ["(0, 0, 0, -1)", "(0, 0, 0, 0)"])),
  told(
    /with two bugs. They take every wall for floor/,
    slip(
      PRINCESS,
      "false-route limit-off-by-one",
      ["castle[r][c] == 1 && !h.armed", "false"],
      ["time > t", "time > t + 1"],
    ),
  ),
  told(
    /digits joined/,
    slip(PRINCESS, "", ['printf("%d\\n", time)', 'printf("%d%d\\n", h.armed + 1, time)']),
  ),
  told(
    /A main that returns -1/,
    slip(PRINCESS, "no-route-mishandled", ['puts("Fail");', "return -1;"]),
  ),
  told(
    /^2: input\(\) prints this prompt/m,
    slip(TOMATO, "wrong-layout", ["m, n = map(int, input()", 'm, n = map(int, input("Size: ")']),
  ),
  told(
    /with 1 start, and/,
    anySize(slip(TOMATO, "one-start-only", ["in [ripe]", "in [[each] for each in ripe]"])),
  ),
  slip(
    TOMATO,
    "one-start-only",
    ["in [ripe]", "in [[ripe[-1]]]"],
    ["!= -1)", "== 0 or (r, c) == ripe[-1])"],
  ),
  told(
    /found no route, though there is one/,
    slip(TOMATO, "", ["-1 if last == 10**9 else last", "-1 if last != 10**9 else 0"]),
  ),
];
