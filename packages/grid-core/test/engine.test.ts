import { expect, test } from "vitest";
import {
  ahead,
  around,
  bestStates,
  EAST,
  forward,
  Grid,
  leastCosts,
  search,
  startSearch,
} from "../src/index.js";

const origin = { row: 0, col: 0 };
const plain = { starts: [origin], moves: (from, go) => go(ahead(from, EAST)), goal: () => false };

test("a move off the grid is dropped, and does not wrap to the next row", () => {
  const costOf = leastCosts({ rows: 2, cols: 3 }, plain);
  const cells = [
    { row: 0, col: 2 },
    { row: 1, col: 0 },
    { row: 0, col: 3 },
  ];
  expect(cells.map(costOf)).toEqual([2, null, null]);
});

test("an exact bound takes the search straight across an open field", () => {
  let expanded = 0;
  const toGo = ({ row, col }) => 998 - row - col;
  const path = search(
    { rows: 500, cols: 500 },
    {
      starts: [origin],
      moves(from, go) {
        expanded++;
        for (let heading = 0; heading < 4; heading++) go(ahead(from, heading));
      },
      goal: (state) => toGo(state) === 0,
      estimate: toGo,
    },
  );
  expect([path.cost, expanded]).toEqual([998, 998]);
});

test.each([
  [{ moves: (from, go) => go(from, -1) }, "a move's cost must be a number from 0 up, but is -1"],
  [{ moves: (from, go) => go(from, NaN) }, "a move's cost must be a number from 0 up, but is NaN"],
  [{ estimate: () => NaN }, "an estimate must be a number from 0 up, but is NaN"],
  [{ maxCost: -2 }, "maxCost must be a number from 0 up, but is -2"],
  [
    { state: { gear: 2 }, starts: [{ ...origin, gear: 2 }] },
    "gear must be a whole number from 0 to 1, but is 2",
  ],
  [{ state: { gear: 2 } }, "gear must be a whole number from 0 to 1, but is undefined"],
  [
    { moves: (_, go) => go({ row: 0.5, col: 0 }) },
    "row and col must be whole numbers, but are 0.5 and 0",
  ],
  [{ starts: [{ row: "0", col: "1" }] }, 'row and col must be whole numbers, but are "0" and "1"'],
  [{ goal: origin }, 'goal must be a function of a state, but is {"row":0,"col":0}'],
  [{ starts: undefined, start: origin }, "starts must be a list of states, but is undefined"],
  [{ starts: origin }, 'starts must be a list of states, but is {"row":0,"col":0}'],
  [{ starts: [{ row: 2, col: 0 }] }, "the start at row 2, col 0 is off the grid"],
  [{ state: { gear: 0 } }, "state.gear must be a whole number from 1 up, but is 0"],
  [{ moves: (from, go) => go(from, "1") }, 'a move\'s cost must be a number from 0 up, but is "1"'],
  [
    { state: { a: 2, b: 2, c: 2 }, starts: [{ ...origin, a: 0, b: 0, c: 0.5 }] },
    "c must be a whole number from 0 to 1, but is 0.5",
  ],
  [{ maxStates: 0 }, "maxStates must be a whole number from 1 up, but is 0"],
  [
    { state: { gear: 3 }, starts: [0, 1, 2].map((gear) => ({ ...origin, gear })), maxStates: 2 },
    "the search reached more than 2 states (of 2 rows × 2 cols × 3 for gear). Raise maxStates, or narrow the search with maxCost, an estimate or fewer values in a field",
  ],
  [{ state: { cost: 2 } }, 'a state field cannot be named "cost"'],
  [
    { state: { keys: 2 ** 50, gear: 3 } },
    "the search declares more than 2^53 states (2 rows × 2 cols × 1125899906842624 for keys × 3 for gear). Give a field fewer values, or number the values that really occur and keep that number in one field",
  ],
])("bad rules are refused (%#)", (change, message) => {
  const run = () => search({ rows: 2, cols: 2 }, { ...plain, ...change });
  expect(run).toThrow(RangeError);
  expect(run).toThrow(expect.objectContaining({ name: "RangeError", message }));
});

test("a grid takes rows of numbers, and refuses one text", () => {
  const grid = new Grid([[0, 10], Uint8Array.of(1, 0)]);
  expect([grid.at({ row: 0, col: 1 }), grid.find(1)]).toEqual([10, { row: 1, col: 0 }]);
  expect(() => new Grid("ab\ncd")).toThrow(
    'a grid needs a list of rows, such as text.split("\\n")',
  );
});

test("a move that costs Infinity is no move", () => {
  const moves = ({ row, col }, go) => go({ row, col: col + 1 }, Infinity);
  const rules = { starts: [origin], moves, goal: ({ col }) => col === 1 };
  expect(search({ rows: 1, cols: 2 }, rules)).toBe(null);
});

test("a grid has a cell for each code point, and nothing outside", () => {
  const grid = new Grid(["a😀b", "cde"]);
  expect([grid.rows, grid.cols, grid.find("b")]).toEqual([2, 3, { row: 0, col: 2 }]);
  expect([grid.at({ row: 0, col: 1 }), grid.at({ row: -1, col: 0 })]).toEqual(["😀", undefined]);
  expect(() => grid.find("z")).toThrow('the grid has no "z"');
  expect(() => new Grid(["ab", "c"])).toThrow("row 1 has 1 cells, but row 0 has 2");
  expect(() => new Grid([])).toThrow("a grid needs at least one cell");
});

test("findAll gives every cell with a glyph, in reading order", () => {
  const grid = new Grid(["a😀a", "bab"]);
  expect(grid.findAll("a")).toEqual([origin, { row: 0, col: 2 }, { row: 1, col: 1 }]);
  expect(["😀", "z", "ba"].map((glyph) => grid.findAll(glyph).length)).toEqual([1, 0, 0]);
});

test("around and forward step as ahead does, and keep the heading", () => {
  const cell = { row: 5, col: 7 };
  const expected = [0, 1, 2, 3].map((heading) => ({ ...ahead(cell, heading), heading }));
  expect(around(cell)).toEqual(expected);
  expect([0, 1, 2, 3].map((heading) => forward({ ...cell, heading }))).toEqual(expected);
});

test("a move off the grid is dropped even if its cost is NaN", () => {
  const grid = new Grid(["12", "34"]);
  const path = search(grid, {
    starts: [origin],
    moves(from, go) {
      for (const to of around(from)) go(to, Number(grid.at(to)));
    },
    goal: (cell) => grid.at(cell) === "4",
  });
  expect(path.cost).toBe(6);
});

test("a state field named action is not replaced by the move's action", () => {
  const path = search(
    { rows: 1, cols: 2 },
    {
      state: { action: 2 },
      starts: [{ ...origin, action: 1 }],
      moves: (_, go) => go({ row: 0, col: 1, action: 0 }, 1, "walk"),
      goal: ({ col }) => col === 1,
    },
  );
  expect(path.steps.map(({ action }) => action)).toEqual([1, 0]);
});

test("every move may have an action of its own", () => {
  const path = search(
    { rows: 1, cols: 1000 },
    {
      starts: [origin],
      moves: (from, go) => go(ahead(from, EAST), 1, `leave ${from.col}`),
      goal: ({ col }) => col === 999,
    },
  );
  const expected = Array.from({ length: 999 }, (_, col) => `leave ${col}`);
  expect(path.steps.slice(1).map(({ action }) => action)).toEqual(expected);
});

test("the last of 2^53 states is told from its neighbours", () => {
  const last = { row: 1, col: 3, a: 2 ** 40 - 1, b: 1, c: 511 };
  const states = [last, { ...last, c: 510 }, { ...last, b: 0 }, { ...last, a: 2 ** 32 - 1 }];
  const rules = { state: { a: 2 ** 40, b: 2, c: 512 }, starts: states, moves() {} };
  const reached = [...leastCosts({ rows: 2, cols: 4 }, rules).reached()];
  expect(reached).toEqual(states.map((state) => ({ ...state, cost: 0 })));
});

/** An open field with diagonal moves, whose sums round differently in each order. */
const diagonal = {
  starts: [origin],
  moves({ row, col }, go) {
    go({ row, col: col + 1 });
    go({ row: row + 1, col: col + 1 }, Math.SQRT2);
  },
  goal: ({ row, col }) => row === 30 && col === 69,
  estimate: ({ row, col }) => 69 - col + (30 - row) * (Math.SQRT2 - 1),
};

test("routes that differ only by rounding are tied", () => {
  for (const estimate of [undefined, diagonal.estimate]) {
    const best = bestStates({ rows: 31, cols: 70 }, { ...diagonal, estimate });
    expect(best.states).toHaveLength(31 * 40);
  }
});

test("rounding in an estimate does not hide a route that costs exactly maxCost", () => {
  const size = { rows: 31, cols: 70 };
  const { cost } = search(size, { ...diagonal, estimate: undefined });
  expect(search(size, { ...diagonal, maxCost: cost }).cost).toBeCloseTo(cost, 10);
});

test("a route whose sum passes maxCost only by rounding is within it", () => {
  const moves = (from, go) => go(ahead(from, EAST), 0.1);
  const costs = leastCosts({ rows: 1, cols: 9 }, { starts: [origin], moves, maxCost: 0.3 });
  expect([...costs.cells()].map(({ col }) => col)).toEqual([0, 1, 2, 3]);
});

test("when the goal is walled in, closest leads as near as one can get", () => {
  const grid = new Grid(["S..#T"]);
  const chase = startSearch(grid, {
    starts: [origin],
    moves(from, go) {
      for (const to of around(from)) if (grid.at(to) !== "#") go(to);
    },
    goal: (cell) => grid.at(cell) === "T",
    estimate: ({ col }) => 4 - col,
  });
  expect([chase.run(0), chase.closest.cost]).toEqual([false, 0]);
  expect([chase.run(Infinity), chase.path, chase.closest.cost]).toEqual([true, null, 2]);
});

test("with no starts, nothing is reached", () => {
  const [size, rules] = [
    { rows: 2, cols: 2 },
    { ...plain, starts: [] },
  ];
  const paused = startSearch(size, rules);
  expect([paused.closest, paused.run(1), paused.path]).toEqual([null, true, null]);
  expect([search(size, rules), bestStates(size, rules)]).toEqual([null, null]);
  expect([...leastCosts(size, rules).reached()]).toEqual([]);
});

test("run refuses a budget that is no number", () => {
  expect(() => startSearch({ rows: 2, cols: 2 }, plain).run(NaN)).toThrow(
    "maxExpansions must be a number from 0 up, but is NaN",
  );
});
