// Programs for a line and for layers. Each is right with no bug switched on.
import { Search } from "./search.js";

const LAST = 100_000;

/** `ways` is the order of X - 1, X + 1 and 2X. */
const onALine = (jumpCost, right) => (input, bug) => {
  const [[, start], [, goal]] = [input.start, input.goal];
  const {
    ways = [0, 1, 2],
    least = 0,
    most = bug.staysBelowEnds ? Math.max(start, goal) : LAST,
  } = bug;
  // A right search may meet every point, and a point is far less work than a cell of a grid.
  let queued = 0;
  const step = () => (bug.repeats || ++queued % 200 === 0) && input.step();
  const search = new Search({ step }, { ...right, ...bug });
  search.reach([start], 0);
  return search.run(
    ([point]) => point === goal,
    ([point], cost) => {
      for (const way of ways) {
        const to = [point - 1, point + 1, 2 * point][way];
        if (to >= least && to <= most) search.reach([to], cost + (way === 2 ? jumpCost : 1));
      }
    },
  );
};

const SIX = [
  [0, -1, 0],
  [0, 0, 1],
  [0, 1, 0],
  [0, 0, -1],
  [-1, 0, 0],
  [1, 0, 0],
];

/** Each open cell's steps from the marks, as [glyph, steps]. They are null for one out of reach. */
function spread({ grid, layers, cols, step }, bug, mark, wall) {
  const sides = [layers, grid.length / layers, cols];
  const [depth, height, width] = (bug.sides ?? [0, 1, 2]).map((axis) => sides[axis]);
  const cells = [...grid.join("")];
  const steps = cells.map((glyph) => (glyph === mark ? 0 : null));
  const queue = [...cells.keys()].filter((at) => cells[at] === mark);
  for (const from of queue) {
    step();
    const [layer, row, col] = [
      Math.floor(from / width / height),
      Math.floor(from / width) % height,
      from % width,
    ];
    for (const [up, down, right] of SIX.filter((_, way) => !bug.lostWays?.includes(way))) {
      const [h, r, c] = [layer + up, row + down, col + right];
      const isInside = h >= 0 && h < depth - (bug.layersShort ?? 0) && c >= 0 && c < width;
      const to = (h * height + r) * width + c;
      if (!isInside || !(bug.oneTallGrid || (r >= 0 && r < height))) continue;
      if (steps[to] !== null || cells[to] === wall) continue;
      steps[to] = steps[from] + 1;
      queue.push(to);
    }
  }
  return cells.map((glyph, at) => [glyph, steps[at]]);
}

function tomatoes(input, bug) {
  const days = spread(input, bug, "1", "-").flatMap(([glyph, day]) => (glyph === "0" ? [day] : []));
  return days.includes(null) ? null : days.reduce((a, b) => Math.max(a, b), 0);
}

export const PROGRAMS = {
  "hide-and-seek": onALine(1, { queue: "fifo", visited: "once" }),
  teleport: onALine(0, { queue: "deque", visited: "cheaper" }),
  "tomato-3d": tomatoes,
  dungeon: (input, bug) => spread(input, bug, "S", "#").find(([glyph]) => glyph === "E")[1],
};

const OF_A_LINE = [
  ["the point 0 left out", "border-mishandled", [{ least: 1 }], /point 0/],
  ["no move past the goal", "border-mishandled", [{ staysBelowEnds: true }], /never go past/],
  ["an array of 100,000 entries", "fails-at-full-size", [{ most: LAST - 1, mostCells: Infinity }]],
];

const OF_LAYERS = [
  ["one tall grid", "layers-touch", [{ oneTallGrid: true }], /last row of one layer/],
  ["only one of up and down", "direction-missing", [{ lostWays: [4] }, { lostWays: [5] }], /layer/],
  ["four directions", "direction-missing", [{ lostWays: [4, 5] }], /another layer/],
  ["the last layer left out", "border-mishandled", [{ layersShort: 1 }], /layer/],
  [
    "two axes mixed up",
    "row-column-swapped",
    [
      [0, 2, 1],
      [1, 0, 2],
      [2, 1, 0],
    ].map((sides) => ({ sides })),
    /mix up two/,
  ],
];

/** With 2X and then X - 1 first, a plain queue happens to be right. */
const WRONG_WAYS = [
  [0, 1, 2],
  [1, 0, 2],
  [1, 2, 0],
  [2, 1, 0],
];

export const BUGS = {
  "hide-and-seek": [
    ...OF_A_LINE,
    [
      "no answer where the start is the goal",
      "ends-adjacent",
      [{ after: (seconds) => seconds || 2 }],
    ],
  ],
  teleport: [
    ...OF_A_LINE,
    [
      "a plain queue",
      "first-arrival-final",
      WRONG_WAYS.map((ways) => ({ ways, queue: "fifo", visited: "once" })),
    ],
    [
      "a deque whose flags are set on queuing",
      "first-arrival-final",
      [{ ways: [1, 0, 2], visited: "once" }],
      /first arrival/,
    ],
    ["0 doubled for ever", "search-explodes", [{ visited: "ties", repeats: true }]],
  ],
  "tomato-3d": OF_LAYERS,
  dungeon: OF_LAYERS,
};
