import { Problem, rowsOf } from "@gridwalk/problem";
import { expect, test } from "vitest";
import { STEP } from "../../../test-support/grids.js";
import { entryNamed } from "../src/index.js";
import { byRules, generated } from "./generated.js";

const WAYS = [STEP.north, STEP.east, STEP.south, STEP.west];

/** The first second at which a place is a goal. `next` gives the places one second on. */
function firstSecond(start, next, isGoal, lastSecond) {
  for (let second = 0, places = [start]; second <= lastSecond; second++) {
    if (places.some(isGoal)) return second;
    const after = places.flatMap((place) => next(place, second + 1));
    places = [...new Map(after.map((place) => [`${place}`, place])).values()];
  }
  return null;
}

function rideWithThreeColours(rows, [start, target]) {
  const next = ([row, col, way, rolled]) =>
    [
      [row, col, (way + 1) % 4, rolled],
      [row, col, (way + 3) % 4, rolled],
      [row + WAYS[way][0], col + WAYS[way][1], way, (rolled + 1) % 3],
    ].filter(([row, col]) => (rows[row]?.[col] ?? "#") !== "#");
  const isGoal = ([row, col, , rolled]) => row === target.row && col === target.col && rolled === 0;
  return firstSecond([start.row, start.col, 0, 0], next, isGoal, 12 * rows.join("").length);
}

function swimWithPeriodFour(rows, [start, goal]) {
  const next = ([row, col], second) => [
    [row, col],
    ...WAYS.map(([down, right]) => [row + down, col + right]).filter(
      ([row, col]) => rows[row]?.[col] === "0" || (rows[row]?.[col] === "2" && second % 4 === 0),
    ),
  ];
  const isGoal = ([row, col]) => row === goal.row && col === goal.col;
  return firstSecond([start.row, start.col], next, isGoal, 4 * rows.join("").length);
}

test.each([
  ["monocycle", "const COLOURS = 5", "const COLOURS = 3", rideWithThreeColours, "has 3 coloured"],
  ["swim", "const PERIOD = 3", "const PERIOD = 4", swimWithPeriodFour, "8, 12 and so on"],
])("in %s, changing %s to %s is the whole edit", async (name, line, edited, oracle, words) => {
  const entry = entryNamed(name);
  const code = entry.code.replace(line, edited);
  const file = await import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(code)}`);
  const variant = new Problem(file.default, { path: name, code });
  expect(variant.words("en").statement).toContain(words);

  const cases = generated(variant, 150, 5);
  for (const { puzzle, answer } of cases) {
    const rows = rowsOf(variant.layout, puzzle);
    expect(answer, rows.join("\n")).toBe(oracle(rows, puzzle.places));
  }
  const original = byRules(entry);
  expect(cases.some(({ puzzle, answer }) => original.solve(puzzle) !== answer)).toBe(true);
});
