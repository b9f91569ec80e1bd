import { stripVTControlCharacters } from "node:util";
import { drawText } from "@gridwalk/draw";
import { rowsOf } from "@gridwalk/problem";
import fc from "fast-check";
import { expect, test } from "vitest";
import { COLOURED, house, maze, mazes, PLAIN, puzzles, RUNS, sea } from "./puzzles.js";

const text = ([subject, puzzle], width = Infinity, coloured = false) =>
  drawText(subject, puzzle, { colours: coloured ? COLOURED : PLAIN, width });
const prose = (...args) => text(...args).replace(/\s+/g, " ");
const stepsOf = ([{ problem }, puzzle]) => [...(problem.route(puzzle) ?? [])];

test("a ride that retraces itself is shown in parts", () => {
  expect(text(maze("ST.."))).toMatchInlineSnapshot(`
    "Answer: 8 seconds

    The route comes back on itself, so it is in 2 parts.

    Part 1, until 4 seconds    Part 2, until 8 seconds
    (0, 0) to (0, 3)           (0, 3) to (0, 1)
       0  1  2  3                 0  1  2  3
    0  S•→T──→──→              0  S  T•─←──○

    S start   T target   ─→─ route   • green down   ○ this part begins

    Seconds  Action                   Cell    State
          0  start                    (0, 0)  facing north, green down
          4  turn right, roll 3 east  (0, 3)  facing east, blue down
          8  turn round, roll 2 west  (0, 1)  facing west, green down
    "
  `);
});

test("on a large grid, a later part shows only its surroundings", () => {
  const paragraphs = text(maze(`S${".".repeat(17)}T.`)).split("\n\n");
  expect(paragraphs[2]).toMatchInlineSnapshot(`
    "Part 1, until 20 seconds                                          Part 2, until 23 seconds
    (0, 0) to (0, 19)                                                 (0, 19) to (0, 18)
       0  1  2  3  4  5  6  7  8  9  10 11 12 13 14 15 16 17 18 19       16 17 18 19
    0  S•─→──→──→──→──→•─→──→──→──→──→•─→──→──→──→──→•─→──→─→T──→     0  ·  ·  T•─○"
  `);
});

test("a swim shows where it waits, and for how long", () => {
  expect(text(sea("0022", "1110"))).toMatchInlineSnapshot(`
    "Answer: 7 seconds

       0  1  2  3
    0  S──→1→●2→●
    1 ▒▒▒▒▒▒▒▒▒ G

    S start   G goal   ─→─ route   1 wait 1 s   2 wait 2 s   ● whirlpool on the route   ▒ rock

    Seconds  Action                        Cell    State
          0  start                         (0, 0)  whirlpools spin 2 s more
          1  swim 1 east                   (0, 1)  whirlpools spin 1 s more
          2  wait 1 s for the whirlpool    (0, 1)  whirlpools rest
          3  swim 1 east into a whirlpool  (0, 2)  whirlpools spin 2 s more
          5  wait 2 s for the whirlpool    (0, 2)  whirlpools rest
          6  swim 1 east into a whirlpool  (0, 3)  whirlpools spin 2 s more
          7  swim 1 south                  (1, 3)  whirlpools spin 1 s more
    "
  `);
});

test("a beam shows each mirror, and where it crosses itself", () => {
  expect(text(house("*!!", "#.!", "*#*"))).toMatchInlineSnapshot(`
    "Answer: 3 mirrors

       0  1  2
    0 ▒▒▒ /←─\\
    1  A──┼─→/
    2 ▒▒▒ B ▒▒▒

    A door   B other door   ─→─ beam   ┼ crosses itself   / \\ mirror   ▒ wall

    Mirrors  Action                           Cell    State
          0  start at a door                  (1, 0)  heading east
          1  shine 2 east to a mirror /       (1, 2)  heading north
          2  shine 1 north to a mirror \\      (0, 2)  heading west
          3  shine 1 west to a mirror /       (0, 1)  heading south
          3  shine 2 south to the other door  (2, 1)  heading south
    "
  `);
});

test("with no route, what can be reached is shown", () => {
  expect(text(maze("S.#.", ".#.T"))).toMatchInlineSnapshot(`
    "Answer: destination not reachable (no route)
    T is walled off from S. Colour is not the cause: a rider who can reach T at all can always bring
    green down on it.

       0  1  2  3
    0  S  ○ ▒▒▒ ·
    1  ○ ▒▒▒ ·  T

    S start   T target   ○ within reach   · open   ▒ blocked
    "
  `);
});

test("the reason for no route tells walls from spots, and clears the whirlpools", () => {
  expect(prose(house("#*", "*#"))).toContain("The doors are walled off");
  expect(prose(house("#.", ".#"))).toContain("light turns only on a spot");
  expect(prose(sea("0210"))).toContain("Whirlpools are not the cause");
});

test("light reaches only the cells that it can shine on", () => {
  expect(text(house("#.!.", "....", "...#"))).toContain(
    "0  A  ○  O  ○\n1  ○  ·  ○  ·\n2  ○  ·  ○  B\n",
  );
});

test("a rider who can reach the target at all can bring green down on it", () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(mazes, ([{ problem }, puzzle]) => {
      const cells = rowsOf(problem.layout, puzzle).map((row) => [...row]);
      const reaches = (row, col) => {
        const cell = cells[row]?.[col] ?? "#";
        if (cell === "#" || cell === "T") return cell === "T";
        cells[row][col] = "#";
        return [-1, 1].some((by) => reaches(row + by, col) || reaches(row, col + by));
      };
      const joined = reaches(puzzle.places[0].row, puzzle.places[0].col);
      outcomes.add(joined);
      expect(problem.solve(puzzle) !== null).toBe(joined);
    }),
    RUNS,
  );
  expect(outcomes.size).toBe(2);
});

test("following the steps as told gives each line's cell, and the goal at the answer", () => {
  const WAYS = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] };
  fc.assert(
    fc.property(puzzles, (drawn) => {
      const steps = stepsOf(drawn);
      fc.pre(steps.length > 0);
      const [{ problem }, { places }] = drawn;
      const [start, goal] = places;
      let { row, col } = start;
      let total = 0;
      for (const line of text(drawn).trimEnd().split("\n\n").at(-1).split("\n").slice(1)) {
        const [cost, told, cell] = line.trim().split(/ {2,}/);
        const [, count = 0, way = "north"] = /(\d+) (north|east|south|west)/.exec(told) ?? [];
        row += WAYS[way][0] * count;
        col += WAYS[way][1] * count;
        total += problem.name === "mirror" ? Number(told.includes("a mirror")) : Number(count);
        total += Number(/wait (\d)/.exec(told)?.[1] ?? 0);
        total += told.includes("turn round") ? 2 : Number(told.includes("turn"));
        expect([cost, cell]).toEqual([`${total}`, `(${row}, ${col})`]);
      }
      expect({ row, col, total }).toEqual({
        row: goal.row,
        col: goal.col,
        total: steps.at(-1).cost,
      });
    }),
    RUNS,
  );
});

test("no line is wider than the terminal, and colour changes no character", () => {
  fc.assert(
    fc.property(puzzles, fc.integer({ min: 40, max: 120 }), (drawn, width) => {
      const plain = text(drawn, width);
      expect(plain.split("\n").filter((line) => line.length > width)).toEqual([]);
      const coloured = text(drawn, width, true);
      expect(coloured).not.toBe(plain);
      expect(stripVTControlCharacters(coloured).replace(/ +$/gm, "")).toBe(plain);
    }),
    RUNS,
  );
});

test("cells narrow to fit the terminal, and past that the steps point to --out", () => {
  const corridor = house(`#${".".repeat(48)}#`);
  expect(text(corridor, 102)).toContain(`A${"─→".repeat(48)}─B`);
  expect(text(corridor, 52)).toContain(`A${"→".repeat(48)}B`);
  const tooNarrow = prose(corridor, 51);
  expect(tooNarrow).not.toContain("→");
  expect(tooNarrow).toContain("--out");
  expect(tooNarrow).toContain("shine 49 east");
});
