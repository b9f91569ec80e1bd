// The bugs that the suite must catch, and what the diagnosis must make of them.

import { BUGS as POPULAR } from "./popular.js";
import { BUGS as SHAPES } from "./shapes.js";
import { BUGS as SPREADING } from "./spreading.js";

const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item, at) =>
        permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
      );

/** A bug that rests on the order of moves must give a wrong answer on a small grid. */
const everyOrder = (...forms) =>
  forms.flatMap((form) =>
    permutations([0, 1, 2, 3]).map((order) => ({ ...form, order, mostCells: 400 })),
  );
const bothDoors = (forms) => forms.flatMap((form) => [form, { ...form, fromSecond: true }]);
const bothSteps = (...forms) => forms.flatMap((form) => [form, { ...form, movesFirst: true }]);
const each = (name, ...values) => values.map((value) => ({ [name]: value }));

/** A queue and a visited array, as in "deque ties". With "end" it goes on past the first goal. */
const styles = (shared, ...names) =>
  names.map((name) => {
    const [queue, visited, end] = name.split(" ");
    return { ...shared, queue, visited, runsToEnd: end === "end" };
  });

const capped = (...caps) =>
  caps.map((cap) => ({
    after(answer, { rows, cols }) {
      if (answer === null) return answer;
      return cap === "byte"
        ? answer % 256
        : Math.min(answer, { sides: rows + cols, area: rows * cols }[cap] ?? cap);
    },
  }));
const forNoRoute = (...values) => values.map((value) => ({ after: (answer) => answer ?? value }));
const shortBy1 = (side) => each("lostLine", [0, side - 1], [1, side - 1]);
const LEFTOVERS = [
  { keepsFlags: true },
  {
    after: (answer, { kept }) => (answer === null ? null : Math.min(answer, kept.answer ?? answer)),
  },
  { after: (answer, { kept }) => answer ?? kept.answer ?? null },
];

const LARGE = { sides: [12, 15] };
export const openSea = (side) =>
  `1\n${side}\n${`${"0 ".repeat(side - 1)}0\n`.repeat(side)}0 0\n${side - 1} ${side - 1}\n`;

const HIGHLIGHTED = /highlighted cell/;
const OVER = /went over the limit/;

/**
 * Each row is a bug, its id if it has one, and its forms, the plainest first. A row that goes on
 * with words is diagnosed in that form: the report must hold those words, and name the id. A last
 * part says which inputs to start from.
 */
export const BUGS = {
  monocycle: [
    [
      "blank lines in the wrong places",
      "wrong-layout",
      each(
        "print",
        (text) => `${text}\n`,
        (text) => text.replaceAll("\n\n", "\n"),
      ),
    ],
    ["an array one too short", "fails-at-full-size", shortBy1(25)],
    [
      "a small infinity",
      "cost-capped",
      [...capped("sides", "area", "byte", 100, 500, 700), ...each("infinity", 499, 624)],
    ],
    ["leftovers", "state-not-reset", LEFTOVERS],
    ["a time for no route", "no-route-mishandled", forNoRoute(-1)],
    ["always 0", "constant-answer", [{ after: (answer) => answer && 0 }]],
    [
      "no heading in the visited array",
      "seen-ignores-heading",
      [
        ...styles({ ignores: "heading" }, "fifo once"),
        ...everyOrder(
          ...styles(
            { ignores: "heading", joined: true },
            "fifo once",
            "fifo cheaper end",
            "heap late",
          ),
        ),
      ],
    ],
    [
      "no colour in the visited array",
      "seen-ignores-colour",
      everyOrder(
        ...styles({ ignores: "colour" }, "fifo once", "fifo late"),
        ...styles({ ignores: "colour", joined: true }, "heap late"),
      ),
    ],
    [
      "the first arrival as the best",
      "first-arrival-final",
      everyOrder(
        ...styles({ joined: true }, "fifo once", "fifo cheaper", "heap once"),
        ...styles({}, "stack once"),
      ),
    ],
    ["any colour on T", "colour-ignored", [{ anyColour: true }]],
    ["a half turn in one second", "u-turn-in-one", [{ turnsRound: true }]],
    ["a turn that changes the colour", "turn-rolls-wheel", [{ turnRolls: true }]],
    [
      "another heading at the start",
      "wrong-start-heading",
      each("startHeadings", [1], [2], [3], [0, 1, 2, 3]),
    ],
    ["one heading on T", "goal-heading-required", each("goalHeading", 0, 1, 2, 3)],
    ["no way on from T", "goal-not-crossed", [{ stopsOnGoal: true }]],
    ["no way back to S", "start-not-crossed", [{ startIsWall: true }]],
  ],
  swim: [
    [
      "other words round the answer",
      "wrong-layout",
      each(
        "print",
        (text) => text.replaceAll("#", ""),
        (text) => text.replaceAll(/#(\d+)/g, (_, number) => `#${number - 1}`),
      ),
    ],
    ["an array one too short", "fails-at-full-size", shortBy1(15)],
    ["a small infinity", "cost-capped", capped("sides", "byte", 100, 300)],
    ["N×N as infinity", "cost-capped", capped("area"), /with an answer up to/],
    ["leftovers", "state-not-reset", [...LEFTOVERS, { keepsGrid: true }]],
    [
      "infinity for no route",
      "no-route-mishandled",
      forNoRoute(987_654_321, 0),
      /printed "987654321"/,
    ],
    [
      "a plain queue",
      "first-arrival-final",
      everyOrder(
        ...styles({}, "fifo cheaper", "fifo once", "fifo late", "stack once", "stack late"),
      ),
      HIGHLIGHTED,
    ],
    [
      "whirlpools never flagged",
      "search-explodes",
      [
        ...styles({ neverFlagsWhirlpools: true }, "oldest cheaper"),
        ...styles({ neverFlagsWhirlpools: true, waitsInQueue: true }, "fifo once"),
      ],
      /At 3×3 it went over.*\n.*each whirlpool cell/,
    ],
    [
      "flags on the cell just left",
      "search-explodes",
      [...styles({}, "fifo leaving"), ...styles({ waitsInQueue: true }, "fifo leaving")],
      OVER,
      { input: openSea(15) },
    ],
    [
      "backtracking",
      "search-explodes",
      each("backtracks", "blindly", "pruning"),
      /On smaller inputs it took/,
      LARGE,
    ],
    ["whirlpools as rocks", "whirlpool-as-rock", each("entry", () => Infinity)],
    ["whirlpools as water", "whirlpool-as-water", each("entry", (time) => time + 1)],
    ["the wrong second", "wrong-phase", each("phase", 1, 2)],
    [
      "one wait for all",
      "fixed-wait",
      each(
        "entry",
        (time) => time + 2,
        (time) => time + 3,
      ),
    ],
    ["no wait between whirlpools", "whirlpool-chain-free", [{ chainIsFree: true }]],
    ["column before row", "row-column-swapped", [{ swapsEnds: true }], /column, row/],
  ],
  mirror: [
    [
      "words after the answer",
      "wrong-layout",
      each("print", (text) => text.replace("\n", " mirrors\n")),
    ],
    ["an array one too short", "fails-at-full-size", bothDoors(shortBy1(50))],
    ["a small infinity", "cost-capped", capped("sides", "byte", 100, 500, 1000, 1500)],
    [
      "one cost for a cell",
      "seen-ignores-heading",
      bothDoors(
        everyOrder(
          ...bothSteps(
            ...styles(
              { perCell: true },
              "fifo cheaper end",
              "fifo once",
              "fifo ties end",
              "deque ties end",
              "heap cheaper end",
              "heap late",
              "oldest ties end",
              "chance late",
            ),
          ),
          ...each("rays", "cells", "spots"),
        ),
      ),
      HIGHLIGHTED,
    ],
    [
      "flags with the count and no heading",
      "seen-ignores-heading",
      bothDoors(everyOrder(...styles({ flagsCount: true }, "fifo once end", "deque once end"))),
      HIGHLIGHTED,
    ],
    [
      "the first arrival as the answer",
      "first-arrival-final",
      bothDoors(
        everyOrder(
          ...bothSteps(
            ...styles(
              {},
              "fifo cheaper",
              "fifo once",
              "deque once",
              "heap once",
              "oldest once",
              "newest once",
              "chance once",
            ),
          ),
        ),
      ),
      HIGHLIGHTED,
    ],
    [
      "a heap that is appended to",
      "route-shut-out",
      bothDoors(
        everyOrder(...styles({ movesFirst: true }, "unsifted cheaper", "unsifted late end")),
      ),
    ],
    [
      "the cost before the turn stored",
      "first-arrival-final",
      bothDoors(everyOrder({ storesOldCost: true })),
      /walled off/,
    ],
    [
      "one cost stored and another queued",
      "route-shut-out",
      bothDoors(everyOrder({ queuesHeldCost: true })),
    ],
    [
      "one direction from the door",
      "one-start-direction",
      bothDoors(
        everyOrder(
          ...each(
            "firstWays",
            (ways) => ways.slice(0, 1),
            (ways, ahead) => ways.filter(ahead).slice(0, 1),
            (ways) => ways.slice(1),
          ),
        ),
      ),
    ],
    ["a mirror on every spot", "mirror-compulsory", bothDoors([{ mustTurn: true }])],
    ["mirrors on any cell", "turns-anywhere", bothDoors([{ turnsAnywhere: true }])],
    ["one turn only", "turns-one-way", bothDoors(each("lacksTurn", 3, 1))],
    [
      "doors sought on the border",
      "border-mishandled",
      [{ seeksDoorsOnBorder: true }],
      /off the border/,
    ],
    [
      "touching doors missed",
      "ends-adjacent",
      bothDoors([{ missesTouchingDoors: true }]),
      /ends touch/,
    ],
    ["always 0", "constant-answer", [{ solve: () => 0 }], /printed "0" on all/],
    ["one more than INT_MAX", "overflow", [{ solve: () => -(2 ** 31) }], /wrapped round/],
    [
      "every tie queued again",
      "search-explodes",
      styles({ repeats: true }, "fifo ties end", "deque ties end"),
      OVER,
      { sides: [16, 20] },
    ],
  ],
  "one-wall": [
    [
      "one flag for a cell",
      "seen-ignores-broken",
      everyOrder({ perCell: true }),
      /another "walls? broken"/,
    ],
    [
      "no turn inside the wall",
      null,
      everyOrder({ straightThroughWalls: true }),
      /straight through each cell|has to turn on a wall/,
    ],
    ["no step up", "direction-missing", [{ lacksHeading: 0 }], /goes up|has to move up/],
    ["a bound that is one out", "border-mishandled", [{ lostLine: [1, 0] }], /left column/],
    ["no answer for one cell", "ends-adjacent", [{ goalTestedLate: true }], /are one cell/],
    ["a small infinity", "cost-capped", [{ infinity: 40 }], /up to 4[01], .* from 4[23] up/, LARGE],
    [
      "the area as infinity",
      "cost-capped",
      [{ after: (steps, { rows, cols }) => (steps + 1 >= rows * cols ? null : steps) }],
      /rows × columns/,
    ],
    [
      "the count raised in the loop",
      "state-leaks",
      everyOrder({ leaksCount: true }),
      /answer of programs that change the current state/,
    ],
    ["a search only for each wall", "search-per-wall", [{ needsAWall: true }], /each wall/],
    [
      "the rows as the bound on the columns",
      "row-column-swapped",
      [{ boundsByRows: true }],
      /one side of the grid/,
    ],
    [
      "any number of walls",
      "false-route",
      [{ extraWalls: 99 }],
      /take every wall for floor/,
      { input: "1 4\n0110\n" },
    ],
    [
      "steps for cells",
      "count-off-by-one",
      [{ after: (steps) => steps && steps - 1 }],
      /count 1 less/,
    ],
    ["0 for no route", "no-route-mishandled", forNoRoute(-1), /where it printed "0"/],
  ],
  "k-walls": [
    [
      "one flag for a cell",
      "seen-ignores-broken",
      everyOrder({ perCell: true }),
      /another "walls? broken"/,
    ],
    ["flags set on leaving", "search-explodes", [{ visited: "leaving" }], OVER, LARGE],
    ["the flag read at the old count", null, [{ readsOldCount: true }]],
    [
      "one wall too many",
      "limit-off-by-one",
      [{ extraWalls: 1 }],
      /take the wall limit k as 1 more/,
    ],
  ],
  monkey: [
    [
      "one flag for a cell",
      "seen-ignores-jumps",
      everyOrder({ perCell: true }),
      /another "jumps made"/,
    ],
    ["the jumps kept for the cell", null, everyOrder({ keepsJumpsForCell: true })],
    [
      "no move when k is 0",
      null,
      [{ stuckWithoutJumps: true }],
      /limit k is 0.*does when that is 0/s,
    ],
    ["-1 for one cell", "ends-adjacent", [{ goalTestedLate: true }], /are one cell/],
    ["a move for each state", "cost-per-state", everyOrder({ countsStates: true }), /each state/],
    ["seven jumps", "direction-missing", everyOrder({ lacksAJump: true }), /1 down and 2 right/],
    ["flags set on leaving", "search-explodes", [{ visited: "leaving" }], OVER, LARGE],
  ],
  patrol: [
    [
      "one flag for a cell",
      "seen-ignores-streak",
      everyOrder({ perCell: true }),
      /another "walls in a row"/,
    ],
    [
      "a later arrival dropped",
      "seen-ignores-streak",
      everyOrder({ perCell: true, visited: "ties" }),
      /(another|leave) "walls in a row"/,
      { input: "1\n4 5\n2\n0 1 1 1 0\n1 1 0 1 1\n1 0 1 1 1\n1 1 1 1 0\n" },
    ],
    ["flags set on leaving", "search-explodes", [{ visited: "leaving" }]],
    [
      "an array one too short",
      "fails-at-full-size",
      [{ shortArray: 19 }],
      /no side over 19/,
      { sides: [20, 20] },
    ],
  ],
  keys: [
    ["one flag for a cell", "seen-ignores-keys", [{ perCell: true }], /another "keys"/],
    [
      "a key lost on its second copy",
      null,
      [{ togglesKeys: true }],
      /key cell that changes nothing/,
    ],
    [
      "a key kept for the next neighbour",
      "state-leaks",
      [{ leaksKeys: true }],
      /answer of programs that change the current state/,
    ],
    ["the start is a wall", "start-not-crossed", [{ startBlocks: true }], /back over the start/],
    ["keys kept in order", "search-explodes", [{ keepsOrder: true }]],
    ["key f forgotten", null, [{ forgetsF: true }], /take "f" for floor/],
    ["N×N as infinity", "cost-capped", capped(2500)],
    [
      "doors that need no key",
      "false-route",
      [{ ignoresDoors: true }],
      /every door cell for floor/,
    ],
    ["a break for a continue", null, [{ breaksAtDoors: true }], /dead end/],
    ["a stack for a queue", "route-shut-out", [{ queue: "stack" }], /walled off/],
  ],
  laser: [
    [
      "one cost for a cell",
      "seen-ignores-heading",
      bothDoors(everyOrder({ perCell: true })),
      /walled off/,
    ],
    [
      "directions grouped into the wrong axes",
      "seen-ignores-heading",
      bothDoors(
        everyOrder(...styles({ wrongAxes: true }, "fifo cheaper end", "deque cheaper end")),
      ),
      /walled off/,
    ],
    [
      "every tie queued again",
      "search-explodes",
      [
        ...styles({ repeats: true }, "fifo ties end", "deque ties end"),
        ...styles({ repeats: true, perCell: true }, "deque ties end"),
      ],
      OVER,
      LARGE,
    ],
    ["9 as infinity", "cost-capped", capped(9), /up to 9, .* from 10 up/, LARGE],
    [
      "the first arrival as the answer",
      "first-arrival-final",
      [{ runsToEnd: false }],
      /reached twice: after \d+ steps? with \d+ mirrors?/,
    ],
    ["no left turn", "direction-missing", [{ lacksTurn: 3 }], /has to turn left/],
  ],
  robot: [
    [
      "a half turn in a plain queue",
      "first-arrival-final",
      everyOrder({ queuesHalfTurns: true }),
      /first arrival/,
    ],
    ["any direction at the goal", null, [{ endsAnyWay: true }], /goal with any "heading"/],
    ["at most two cells", null, [{ reach: 2 }], /move 3 cells at once/],
    ["a leap over a wall", "leaps-walls", [{ leapsWalls: true }], /over a wall/],
    [
      "a turn to the next number",
      "turns-by-number",
      [{ turnsByNumber: true }],
      /adding 1 to the input/,
    ],
    [
      "a half turn in one command",
      "u-turn-in-one",
      [{ turnsAnyWay: true }],
      /turn round in one command/,
    ],
  ],
  marbles: [
    ["red always first", "pieces-in-wrong-order", [{ rollsRedFirst: true }], /wrong marble first/],
    ["up and down by column", "pieces-in-wrong-order", [{ ordersByColumn: true }], /wrong marble/],
    [
      "eleven tilts",
      "limit-off-by-one",
      [{ infinity: 11 }],
      /1 more than the limit/,
      { sides: [10, 10] },
    ],
    ["ten tilts refused", "limit-off-by-one", [{ infinity: 9 }]],
    ["flags for red alone", "seen-ignores-blue", [{ perCell: true }], /blue marble/],
    [
      "blue may drop too",
      "false-route",
      [{ letsBlueDrop: true }, { endsAsRedDrops: true }],
      /printed a number on .* that have no route/,
    ],
  ],
  ...POPULAR,
  ...SPREADING,
  ...SHAPES,
};
