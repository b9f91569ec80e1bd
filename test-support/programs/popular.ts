// Plain programs for the problems that learners do most, and the bugs seen in theirs.
import { at, breadthFirst, cellOf, keyOf, neighbours, Search, STEPS } from "./search.js";

const openAround = ({ grid }, cell, bug, wall) =>
  neighbours(grid, cell, bug)
    .map(([row, col]) => [row, col])
    .filter(([row, col]) => grid[row][col] !== wall);

const walk = (input, bug, from, to, wall) =>
  breadthFirst(input, bug, from, at(to), (cell) => openAround(input, cell, bug, wall));

/** Backtracking over every route. It is right, and far too slow. */
function everyRoute(input, bug, wall, costOf) {
  const onRoute = new Set();
  const trail = [];
  const enter = (cell, cost) => {
    input.step();
    onRoute.add(cellOf(cell));
    trail.push({
      cell,
      cost,
      left: at(input.goal)(cell) ? [] : openAround(input, cell, bug, wall),
    });
  };
  let best = null;
  for (enter(input.start, 0); trail.length > 0; ) {
    const { cell, cost, left } = trail.at(-1);
    if (at(input.goal)(cell)) best = Math.min(best ?? cost, cost);
    const next = left.pop();
    if (!next) onRoute.delete(cellOf(trail.pop().cell));
    else if (!onRoute.has(cellOf(next))) enter(next, cost + costOf(next));
  }
  return best;
}

function maze(input, bug) {
  if (bug.triesEveryRoute) return everyRoute(input, bug, "0", () => 1);
  if (bug.printsLastLevel) {
    let last = 0;
    const next = (cell, _, cost) => {
      last = cost;
      return openAround(input, cell, bug, "0");
    };
    breadthFirst(input, bug, input.start, () => false, next);
    return last;
  }
  if (bug.countsQueued) {
    let queued = 0;
    const next = (cell) => {
      queued++;
      return openAround(input, cell, bug, "0");
    };
    breadthFirst(input, bug, input.start, () => false, next);
    return queued - 1;
  }
  return walk(input, bug, input.start, input.goal, "0");
}

function toll(input, bug) {
  const tollAt = ([row, col]) => Number(input.grid[row][col]);
  const first = bug.startIsFree ? 0 : tollAt(input.start);
  if (bug.triesEveryRoute) return first + everyRoute(input, bug, null, tollAt);
  const search = new Search(input, { queue: "heap", visited: "cheaper", ...bug });
  search.reach(input.start, first);
  return search.run(at(input.goal), (cell, cost) => {
    for (const to of openAround(input, cell, bug, null)) search.reach(to, cost + tollAt(to));
  });
}

const JUMPS = [-2, -1, 1, 2].flatMap((down) =>
  [-1, 1].map((sign) => [down, sign * (3 - Math.abs(down))]),
);

function knight(input, bug) {
  const jumps = JUMPS.filter((_, index) => index !== bug.lostJump);
  return breadthFirst(input, bug, input.start, at(input.goal), ([row, col]) =>
    jumps
      .map(([down, right]) => [row + down, col + right])
      .filter((cell) => cell.every((along) => along >= 0 && along < input.rows)),
  );
}

function princess(input, bug) {
  const { start, goal, places, t } = input;
  const { row, col } = places[2];
  const direct = walk(input, bug, start, goal, "1");
  const toSword = walk(input, bug, start, [row, col], "1");
  if (direct === null && bug.needsDirectRoute) return null;
  const armed = (toSword ?? bug.toLostSword ?? Infinity) + goal[0] - row + goal[1] - col;
  const best = Math.min(direct ?? Infinity, armed);
  return best <= t + (bug.spareSteps ?? 0) ? best : null;
}

/** A recursion that never undoes a flag, and keeps the least of its arrivals at the goal. */
function deepest(input, bug, cell, goal, seen = new Set()) {
  if (at(goal)(cell)) return 0;
  if (seen.has(cellOf(cell))) return Infinity;
  seen.add(cellOf(cell));
  const next = openAround(input, cell, bug, "X");
  return 1 + Math.min(...next.map((to) => deepest(input, bug, to, goal, seen)));
}

function lever(input, bug) {
  const { start, goal, places } = input;
  const handle = [places[2].row, places[2].col];
  if (bug.recurses) {
    const steps = deepest(input, bug, start, handle) + deepest(input, bug, handle, goal);
    return steps < Infinity ? steps : null;
  }
  const seen = new Set([cellOf(start)]);
  let lastQueued = start;
  const first = breadthFirst(input, bug, start, at(handle), (cell) => {
    const next = openAround(input, cell, bug, "X").filter(
      (to) => !seen.has(cellOf(to)) && !(bug.exitBlocks && at(goal)(to)),
    );
    for (const to of next) seen.add(cellOf(to));
    lastQueued = next.at(-1) ?? lastQueued;
    return next;
  });
  if (first === null) return null;
  const second = breadthFirst(
    input,
    bug,
    bug.fromLastQueued ? lastQueued : handle,
    at(goal),
    (cell) => openAround(input, cell, bug, "X").filter((to) => !(bug.startBlocks && at(start)(to))),
  );
  return second === null ? null : first + second;
}

function racetrack(input, bug) {
  const { grid, start, goal } = input;
  const style = { queue: "fifo", visited: "cheaper", runsToEnd: true, ...bug };
  const search = new Search(input, style, bug.perCell ? cellOf : keyOf);
  const marks = new Set();
  const queued = new Set();
  const least = new Map();
  const reach = (state, cost) => {
    if (!bug.marksBesideCosts) return search.reach(state, cost);
    const isRepeat = queued.has(`${state} ${cost}`);
    if (isRepeat || (marks.has(keyOf(state)) && cost > least.get(cellOf(state)))) return;
    marks.add(keyOf(state));
    if (!bug.repeats) queued.add(`${state} ${cost}`);
    least.set(cellOf(state), cost);
    search.push(state, cost);
  };
  // The heading 4 is that of a road with no piece yet.
  search.push([...start, bug.firstHeading ?? 4], 0, true);
  return search.run(at(goal), (from, cost) => {
    for (const to of neighbours(grid, from, bug)) {
      const isStraight = from[2] === 4 || from[2] === to[2];
      if (grid[to[0]][to[1]] === "0") reach(to, cost + (isStraight ? 100 : 600));
    }
  });
}

function ricochet(input, bug) {
  const { grid, start, goal } = input;
  const slide = ([row, col], [down, right]) => {
    const next = [row + down, col + right];
    if ((grid[next[0]]?.[next[1]] ?? "D") === "D" || (bug.startBlocks && at(start)(next)))
      return [row, col];
    return bug.stopsOnGoal && at(goal)(next) ? next : slide(next, [down, right]);
  };
  return breadthFirst(input, bug, start, at(goal), (cell) =>
    bug.order.map((way) => slide(cell, STEPS[way])),
  );
}

export const PROGRAMS = {
  ricochet,
  maze,
  "game-map": maze,
  toll,
  knight,
  princess,
  lever,
  racetrack,
};

const ORDERS = [
  [0, 1, 2, 3],
  [0, 2, 3, 1],
  [1, 2, 3, 0],
  [1, 3, 2, 0],
  [2, 0, 1, 3],
  [3, 2, 1, 0],
];
const inOrders = (form) => ORDERS.map((order) => ({ ...form, order }));

export const BUGS = {
  maze: [
    ["every route is tried", "search-explodes", [{ triesEveryRoute: true }]],
    ["a stack for a queue", "route-shut-out", inOrders({ queue: "stack" })],
    ["the last level is printed", null, [{ printsLastLevel: true }], /the farthest cell/],
    [
      "every cell that is queued is counted",
      "cost-per-state",
      [{ countsQueued: true }],
      /each state/,
    ],
  ],
  "game-map": [
    ["flags set on leaving", "search-explodes", [{ visited: "leaving" }]],
    ["only right and down", "direction-missing", [{ order: [1, 2] }]],
  ],
  toll: [
    ["every route is tried", "search-explodes", [{ triesEveryRoute: true }]],
    [
      "the start's toll is not paid",
      "start-cost-dropped",
      [{ startIsFree: true }],
      /cost of the start/,
    ],
    ["a plain queue", "first-arrival-final", inOrders({ queue: "fifo", visited: "once" })],
    [
      "a direction left out",
      "direction-missing",
      [{ order: [1, 2] }, { order: [1, 2, 3] }, { order: [0, 1, 2] }],
    ],
  ],
  knight: [
    ["seven jumps", "direction-missing", JUMPS.map((_, lostJump) => ({ lostJump }))],
    ["no answer where the start is the goal", "ends-adjacent", [{ goalTestedLate: true }]],
    ["flags set on leaving", "search-explodes", [{ visited: "leaving" }]],
  ],
  princess: [
    ["one step too many is in time", "limit-off-by-one", [{ spareSteps: 1 }], /1 more/],
    ["exactly t steps is too late", "limit-off-by-one", [{ spareSteps: -1 }], /1 less/],
    ["a sword out of reach is 0 steps away", null, [{ toLostSword: 0 }]],
    ["the sword counts only beside a direct route", null, [{ needsDirectRoute: true }]],
  ],
  lever: [
    [
      "the second search starts from the last cell queued",
      null,
      inOrders({ fromLastQueued: true }),
    ],
    [
      "a stack for a queue",
      "route-shut-out",
      inOrders({ queue: "stack" }),
      /answer of programs that let another route/,
    ],
    [
      "a recursion that keeps its flags",
      "route-shut-out",
      [{ recurses: true, order: [1, 3, 2, 0], mostCells: 900 }],
      /^It passes once.*only one route/s,
      { input: "5 5\nSOOXX\nOOOXX\nLXXXX\nEXXXX\nXXXXX\n" },
    ],
    ["the locked exit is a wall", "goal-not-crossed", [{ exitBlocks: true }], /pass over the goal/],
    [
      "neither end is crossed",
      "goal-not-crossed",
      [{ exitBlocks: true, startBlocks: true }],
      /never pass over the goal/,
    ],
  ],
  ricochet: [
    ["to slide over the goal is enough", null, [{ stopsOnGoal: true }]],
    ["the robot's first cell is a wall", null, [{ startBlocks: true }]],
    ["a stack for a queue", "route-shut-out", inOrders({ queue: "stack" })],
  ],
  racetrack: [
    ["one cost for a cell", "seen-ignores-heading", inOrders({ perCell: true, visited: "ties" })],
    [
      "one cost for a cell, in a search for each first direction",
      "seen-ignores-heading",
      inOrders({
        solve: (input, bug) =>
          Math.min(
            ...[1, 2].map((firstHeading) =>
              racetrack(input, { ...bug, perCell: true, firstHeading }),
            ),
          ),
      }),
      /leave "heading" out/,
      {
        input:
          "8\n00000000\n10111110\n10010000\n11010111\n11000111\n11110111\n11110111\n11110000\n",
      },
    ],
    [
      "one cost for a cell, on a stack",
      "seen-ignores-heading",
      [{ perCell: true, visited: "ties", queue: "stack" }],
      /leave "heading" out/,
    ],
    ["flags with a heading, beside costs without", null, inOrders({ marksBesideCosts: true })],
  ],
};
