// The pictures of problems that have no art.
import { drawCompact, drawText } from "@gridwalk/draw";
import { cellName } from "@gridwalk/problem";
import fc from "fast-check";
import { expect, test } from "vitest";
import { maze, PLAIN, puzzlesOf, RUNS, read, SUBJECTS } from "../../test/draw/puzzles.js";

const text = ([subject, puzzle]) => drawText(subject, puzzle, { colours: PLAIN, width: Infinity });
const prose = (drawn) => text(drawn).replace(/\s+/g, " ");
const compact = ([subject, puzzle], options) =>
  drawCompact(subject, puzzle, { colours: PLAIN, width: 80, height: 20, ...options });

test("a jump is numbered where it leaves and where it lands", () => {
  expect(
    text(read("monkey", "2", "6 3", "0 1 1 1 1 1", "1 1 0 1 1 1", "1 1 1 1 0 0")),
  ).toMatchInlineSnapshot(`
    "Answer: 3 moves

       0  1  2  3  4  5
    0  S¹▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒
    1 ▒▒▒▒▒▒¹↘²▒▒▒▒▒▒▒▒▒
    2 ▒▒▒▒▒▒▒▒▒▒▒▒²○─→G

    S start   G goal   ─→─ route   ↘¹ ¹○ jump 1 and its landing   ▒ wall

    Moves  Action                    Cell    State
        0  start                     (0, 0)  jumps made: 0
        1  jump: 1 south and 2 east  (1, 2)  jumps made: 1
        2  jump: 1 south and 2 east  (2, 4)  jumps made: 2
        3  step: 1 east              (2, 5)  jumps made: 2
    "
  `);
});

test("each marble has a grid, and a slide ends in a dot", () => {
  expect(
    text(read("marbles", "4 6", "######", "#RB..#", "###O##", "######")),
  ).toMatchInlineSnapshot(`
    "Answer: 2 tilts

    Red marble              Blue marble
    (1, 1) to (2, 3)        (1, 2) to (1, 4)
       0  1  2  3  4  5        0  1  2  3  4  5
    0 ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒    0 ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒
    1 ▒▒▒ R─→B──●  · ▒▒▒    1 ▒▒▒ R  B──→──● ▒▒▒
    2 ▒▒▒▒▒▒▒▒▒ O ▒▒▒▒▒▒    2 ▒▒▒▒▒▒▒▒▒ O ▒▒▒▒▒▒
    3 ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒    3 ▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒

    R red marble   O hole   B blue marble   ─→─ route   ● a move ends   · floor   ▒ wall

    Tilts  Action                                             Cell    State
        0  start                                              (1, 1)  blue marble at (1, 2)
        1  tilt right: red marble 2 east, blue marble 2 east  (1, 3)  blue marble at (1, 4)
        2  tilt down: red marble 1 south                      (2, 3)  blue marble at (1, 4)
    "
  `);
});

test("a labelled cell keeps its character under the route", () => {
  expect(text(read("keys", "1 5", "0a.A1"))).toMatchInlineSnapshot(`
    "Answer: 4 steps

       0  1  2  3  4
    0  S─→a──→─→A─→X

    S start (0)   X exit (1)   ─→─ route   a key   A door

    Steps  Action           Cell    State
        0  start            (0, 0)  keys: none
        1  pick up: 1 east  (0, 1)  keys: a
        2  step: 1 east     (0, 2)  keys: a
        3  unlock: 1 east   (0, 3)  keys: a
        4  step: 1 east     (0, 4)  keys: a
    "
  `);
});

test("a heading is an arrow, and the answer is what the judge wants", () => {
  expect(text(read("robot", "1 3", "0 0 0", "1 1 3", "1 3 4"))).toContain("0  S>─→─→G^\n");
  expect(text(read("one-wall", "1 3", "010"))).toContain("Answer: 3 cells\n3 cells, so 2 steps");
});

test("the reason for no route tells a limit on cost from a place out of reach", () => {
  const stairs = Array.from({ length: 7 }, (_, row) => `${"#".repeat(row + 1)}..`.padEnd(12, "#"));
  const rows = [
    "#".repeat(12),
    "#R.#######B#",
    ...stairs.slice(1, -1),
    "#######.O###",
    "#".repeat(12),
  ];
  expect(prose(read("marbles", "9 12", ...rows))).toContain(
    "The best route takes 13 tilts, and the rules allow at most 10 tilts.",
  );
  expect(prose(read("marbles", "3 6", "######", "#BR.O#", "######"))).toContain(
    "A higher limit would not help.",
  );
  expect(text(read("keys", "1 5", "0bAa1"))).toContain("0  S  b° A  a  X");
});

test.each([
  [
    ["marbles", "3 6", "######", "#BR.O#", "######"],
    "No allowed move ends on the hole. The nearest try stops at (1, 2), in the state “blue marble at (1, 1)”. The move “tilt right” would lead to the hole at (1, 4), but the rules do not allow it in that state.",
  ],
  [
    ["keys", "2 4", "0.#1", "b.A."],
    "stops at (1, 1), in the state “keys: b”. The move “unlock” would lead to the door A at (1, 2)",
  ],
  [
    ["k-walls", "1 5 2", "01110"],
    "stops at (0, 2), in the state “walls broken: 2”. The move “break” would lead to the wall at (0, 3)",
  ],
  [
    ["fire", "3 5", "#####", "#J..F", "#####"],
    "get out) The nearest try stops at (1, 2), after 1 minute. The fire gets to the next cell, (1, 3), after 1 minute.",
  ],
  [
    ["laser", "3 1", "C*C"],
    "on the other end of the beam. The nearest try stops at (0, 0). The rules allow no move from there to the wall at (0, 1).",
  ],
])("with no route, %j says what the nearest try runs into", (input, reason) => {
  expect(prose(read(...input))).toContain(reason);
});

/** The others answer from the whole search. */
const WITH_ROUTES = Object.keys(SUBJECTS).filter((name) => {
  const { problem } = SUBJECTS[name];
  const [puzzle] = problem.read(problem.samples[0]);
  return !puzzle.isLine && !problem.rules(puzzle).answer;
});

test.each(WITH_ROUTES)("without art, the steps of %s lead to each line's cell", (name) => {
  const WAYS = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] };
  let routes = 0;
  fc.assert(
    fc.property(puzzlesOf(name), ([{ problem }, puzzle]) => {
      const steps = [...(problem.route(puzzle) ?? [])];
      const paragraphs = text([{ problem }, puzzle]).trimEnd().split("\n\n");
      expect(paragraphs[0].includes(problem.words("en").noRoute)).toBe(steps.length === 0);
      if (steps.length === 0) return;
      routes++;
      let { row, col } = steps[0];
      const table = paragraphs
        .at(-1)
        .split("\n")
        .slice(1)
        .map((line) => line.trim().split(/ {2,}/))
        .filter(([, told]) => told !== problem.words("en").stepOff);
      for (const [, told, cell] of table) {
        for (const [, count, way] of told
          .replace(/blue .*/, "")
          .matchAll(/(\d+) (north|east|south|west)/g)) {
          row += WAYS[way][0] * count;
          col += WAYS[way][1] * count;
        }
        expect(cell).toBe(cellName({ row, col }, puzzle));
      }
      expect([table.at(-1)[0], row, col]).toEqual([
        `${steps.at(-1).cost}`,
        steps.at(-1).row,
        steps.at(-1).col,
      ]);
    }),
    { ...RUNS, numRuns: 60 },
  );
  expect(routes).toBeGreaterThan(4);
});

test("a line shows each move, and leaves out the middle of a long walk", () => {
  expect(text(read("teleport", "4 6"))).toMatch(/3 +╭→─╮\n +4 +S ─╯ +│\n +5 +│\n +6 +G +╰→\n/);
  const walk = text(read("hide-and-seek", "100000 0"));
  expect(
    walk
      .match(/^ *(\d+|…)(?= .*[╭╯])/gm)
      .join("")
      .split(/ +/)
      .join(" "),
  ).toBe(" 0 1 2 … 99998 99999 100000");
  expect(walk).toContain("back: 100000 → 0");
});

test("layers stand side by side, and a move between them is told", () => {
  const picture = text(read("dungeon", "2 1 2", "S#", "", ".E", "", "0 0 0"));
  expect(picture).toMatch(/layer 0 +layer 1\n/);
  expect(picture).toMatch(/1 layer up +\(1, 0, 0\)\n.*1 east +\(1, 0, 1\)/);
});

test("a report's picture has the whole route on one grid, with the highlighted cells", () => {
  const highlighted = [{ row: 1, col: 1 }];
  expect(compact(maze("ST..", "...#"), { highlighted })).toMatchInlineSnapshot(`
    {
      "grid": [
        "   0  1  2  3",
        "0  S•→T•─↔──→",
        "1  · [·] · ▒▒▒",
      ],
      "legend": "[ ] highlighted   S start   T target   ─→─ route   • green down",
    }
  `);
});

test("a report's picture keeps to its space, or is left out", () => {
  const wide = (cols) => read("one-wall", `1 ${cols}`, "0".repeat(cols));
  for (const cols of [26, 27, 39, 40, 78]) {
    const { grid, legend } = compact(wide(cols), { highlighted: [{ row: 0, col: 3 }] });
    expect(Math.max(...[...grid, legend].map(({ length }) => length))).toBeLessThanOrEqual(80);
    expect(legend).toMatch(/^(\[ \]|×) highlighted/);
  }
  expect(compact(wide(79))).toBeUndefined();
  expect(compact(maze("S", "T"), { height: 2 })).toBeUndefined();
});
