// Tomato, sharks, distances, fire and escape. Each program is right with no bug switched on.
import { cellOf, neighbours, Search } from "./search.js";

const findAll = (grid, glyph) =>
  grid.flatMap((line, row) =>
    [...line].flatMap((each, col) => (each === glyph ? [[row, col]] : [])),
  );

/** The cost of each cell that a search from these starts takes, by `cellOf`. */
function spread(input, bug, starts, canEnter) {
  const costs = new Map();
  const search = new Search(input, { queue: "fifo", visited: "once", ...bug });
  for (const start of starts) search.reach(start, 0);
  search.run(
    () => false,
    (cell, cost) => {
      if (!costs.has(cellOf(cell))) costs.set(cellOf(cell), cost);
      for (const [row, col] of neighbours(input.grid, cell, bug)) {
        if (canEnter([row, col], cost + 1)) search.reach([row, col], cost + 1);
      }
    },
  );
  return costs;
}

function tomato(input, bug) {
  const { grid, step } = input;
  const [ripe, unripe] = [findAll(grid, "1"), findAll(grid, "0")];
  const groups = bug.oneAtATime
    ? ripe.map((start) => [start])
    : [bug.firstOnly ? ripe.slice(0, 1) : ripe];
  const days = new Map();
  for (const starts of groups) {
    const isUnripe = (cell) => grid[cell[0]][cell[1]] === "0" && !days.has(cellOf(cell));
    for (const [cell, day] of spread(input, bug, starts, isUnripe)) days.set(cell, day);
  }
  const last = unripe.reduce((most, cell) => Math.max(most, days.get(cellOf(cell)) ?? Infinity), 0);
  if (bug.scansEachDay && last < Infinity)
    for (let left = last * unripe.length; left > 0; left--) step();
  if (last === Infinity) return null;
  return bug.countsStates && last > 0 ? days.size : last;
}

function distances(input, bug) {
  const { grid, start } = input;
  const isOpen = ([row, col]) => grid[row][col] !== "0";
  const steps = spread(input, bug, [start], isOpen);
  if (bug.squareFlags && [...steps.keys()].some((cell) => cell >> 11 >= input.cols)) return "";
  const unreached = (glyph) => (glyph === "0" ? (bug.forWalls ?? 0) : (bug.forCutOff ?? -1));
  const rowOf = (line, row) =>
    [...line].map((glyph, col) => steps.get(cellOf([row, col])) ?? unreached(glyph));
  return grid.map((line, row) => rowOf(line, row).join(" ")).join("\n");
}

function fire(input, bug) {
  const { grid, rows, cols, start } = input;
  const isOpen = ([row, col]) => grid[row][col] !== "#";
  const burns = spread(
    input,
    { order: bug.order },
    findAll(grid, "F").slice(0, bug.firstOnly ? 1 : undefined),
    isOpen,
  );
  const isSafe = (cell, time) =>
    isOpen(cell) &&
    grid[cell[0]][cell[1]] !== "F" &&
    time + (bug.margin ?? 0) < (burns.get(cellOf(cell)) ?? bug.neverBurns ?? Infinity);
  for (const [cell, time] of spread(input, bug, [start], isSafe)) {
    const [row, col] = [cell >> 11, cell & 2047];
    if (bug.goalTestedLate && time === 0) continue;
    if (row === rows - 1 || col === cols - 1 || (!bug.farExitsOnly && (row === 0 || col === 0)))
      return time;
  }
  return null;
}

/** Fire, with other characters. */
function escapeFire(input, bug) {
  const grid = input.grid.map((line) => line.replaceAll("*", "F"));
  if (bug.keepsFires) {
    for (const [row, col] of input.kept.fires ?? []) {
      if (grid[row]?.[col] === ".") grid[row] = [...grid[row]].with(col, "F").join("");
    }
    input.kept.fires = findAll(input.grid, "*");
  }
  return fire({ ...input, grid }, bug);
}

const EIGHT = [-1, 0, 1].flatMap((down) =>
  [-1, 0, 1].flatMap((right) => (down || right ? [[down, right]] : [])),
);

function sharks(input, bug) {
  const ways = EIGHT.filter(
    ([down, right], index) => index !== bug.lostWay && !(bug.fourWays && down && right),
  );
  const steps = new Map();
  const search = new Search(input, { queue: "fifo", visited: "once", ...bug });
  for (const start of findAll(input.grid, "1").slice(0, bug.firstOnly ? 1 : undefined))
    search.reach(start, 0);
  search.run(
    () => false,
    ([row, col], cost) => {
      if (input.grid[row][col] === "0" && !steps.has(cellOf([row, col])))
        steps.set(cellOf([row, col]), cost);
      for (const [down, right] of ways) {
        if (input.grid[row + down]?.[col + right] === "0")
          search.reach([row + down, col + right], cost + 1);
      }
    },
  );
  return Math.max(0, ...steps.values());
}

export const PROGRAMS = { tomato, sharks, distances, fire, escape: escapeFire };

export const BUGS = {
  tomato: [
    [
      "a search from each ripe tomato in turn",
      "one-start-only",
      [{ oneAtATime: true }],
      /one start at a time/,
    ],
    ["only the first ripe tomato queued", "one-start-only", [{ firstOnly: true }]],
    ["a day for each tomato", "cost-per-state", [{ countsStates: true }], /each state/],
    [
      "the first day counted, unless all are ripe",
      "count-off-by-one",
      [{ after: (days) => days && days + 1 }],
      /count 1 more/,
    ],
    [
      "-1 where all are ripe",
      "ends-adjacent",
      [{ after: (days) => days || null }],
      /costs nothing/,
    ],
    ["the row in place of the column", "row-column-swapped", [{ rowForCol: true }], /same coord/],
    ["the whole box scanned each day", null, [{ scansEachDay: true }]],
    ["flags set on leaving", "search-explodes", [{ visited: "leaving" }]],
  ],
  sharks: [
    ["no diagonal steps", "direction-missing", [{ fourWays: true }], /diagonal/],
    ["seven directions", "direction-missing", [0, 2, 5, 7].map((lostWay) => ({ lostWay }))],
    ["only the first shark queued", "one-start-only", [{ firstOnly: true }]],
    ["the shark's own cell counted", "count-off-by-one", [{ after: (steps) => steps + 1 }]],
    ["flags set on leaving", "search-explodes", [{ visited: "leaving" }]],
  ],
  escape: [
    ["the last case's fires kept", "state-not-reset", [{ keepsFires: true }]],
    ["a tie with the fire won", "false-route", [{ margin: -1 }]],
    ["a cell that never burns taken as burning", "hazard-everywhere", [{ neverBurns: 0 }]],
    ["no exit from the start", "ends-adjacent", [{ goalTestedLate: true }]],
  ],
  distances: [
    [
      "-1 for walls too",
      "wall-as-unreached",
      [{ forWalls: -1 }],
      /At \(\d, \d\) the program prints -1, where 0 is right/,
    ],
    [
      "a visited array of columns by columns",
      "row-column-swapped",
      [{ squareFlags: true }],
      /more rows than columns/,
    ],
    ["0 for a cell with no route", "no-route-mishandled", [{ forCutOff: 0 }], /overlook/],
    ["flags set on leaving", "search-explodes", [{ visited: "leaving" }]],
  ],
  fire: [
    ["flags set on leaving", "search-explodes", [{ visited: "leaving" }]],
    ["exits on the last row and column only", "border-mishandled", [{ farExitsOnly: true }]],
    ["no exit from the start", "ends-adjacent", [{ goalTestedLate: true }], /costs nothing/],
    ["a tie with the fire won", "false-route", [{ margin: -1 }], /1 less/],
    [
      "a cell that never burns taken as burning",
      "hazard-everywhere",
      [{ neverBurns: 0 }],
      /never reaches/,
    ],
    ["only the first fire spreads", "one-start-only", [{ firstOnly: true }], /only one/],
  ],
};
