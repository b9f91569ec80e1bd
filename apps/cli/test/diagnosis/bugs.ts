import { Tester } from "@gridwalk/judge";
import { expect, test } from "vitest";
import { bundled, diagnosed, openSea, programOf, withWalls } from "./diagnosing.js";
import {
  beam,
  keys,
  marbles,
  monkey,
  patrolKeepingTies,
  robot,
  swim,
  swimByBacktracking,
  walls,
} from "./programs.js";

const patrol = (bug) => walls(bug, { resets: true });
const LARGE = { sides: [12, 15] };

// Each row is a problem, a bug, a program with it, the id that it must get, and words that the
// evidence or the notes must hold. A null id is a bug that has none, or that no run can prove.
export const BUGS = [
  [
    "one-wall",
    "one mark for a cell",
    walls({ marksCells: true }),
    "seen-ignores-broken",
    /another "broken"/,
  ],
  [
    "one-wall",
    "no turn inside the wall",
    walls({ straightThroughWalls: true }),
    null,
    /has to turn on a wall/,
  ],
  ["one-wall", "no step up", walls({ skipsUp: true }), "direction-missing", /has to move up/],
  [
    "one-wall",
    "a bound that is one out",
    walls({ skipsLeftColumn: true }),
    "border-mishandled",
    /left column/,
  ],
  [
    "one-wall",
    "no answer for one cell",
    walls({ goalTestedLate: true }),
    "ends-adjacent",
    /are one cell/,
  ],
  ["one-wall", "a small infinity", walls({ infinity: 40 }), "cost-capped", /from 42 up/, LARGE],
  [
    "one-wall",
    "0 for no route",
    walls({ noRoute: -1 }),
    "no-route-mishandled",
    /where it printed "0"/,
  ],
  [
    "k-walls",
    "one mark for a cell",
    walls({ marksCells: true }),
    "seen-ignores-broken",
    /another "broken"/,
  ],
  [
    "k-walls",
    "marks set on leaving",
    walls({ marksLate: true }),
    "search-explodes",
    /went over the limit/,
    LARGE,
  ],
  ["k-walls", "one wall too many", walls({ extraWalls: 1 }), null, /if k were 1 more/],
  [
    "monkey",
    "one mark for a cell",
    monkey({ marksCells: true }),
    "seen-ignores-jumps",
    /another "jumps"/,
  ],
  ["monkey", "no move when k is 0", monkey({ stuckWithoutJumps: true }), null, /where k is 0/],
  ["monkey", "-1 for one cell", monkey({ goalTestedLate: true }), "ends-adjacent", /are one cell/],
  [
    "monkey",
    "seven jumps",
    monkey({ lacksAJump: true }),
    "direction-missing",
    /1 down and 2 right/,
  ],
  [
    "monkey",
    "marks set on leaving",
    monkey({ marksLate: true }),
    "search-explodes",
    /went over the limit/,
    LARGE,
  ],
  [
    "patrol",
    "one mark for a cell",
    patrol({ marksCells: true }),
    "seen-ignores-streak",
    /another "streak"/,
  ],
  [
    "patrol",
    "a later arrival dropped",
    patrolKeepingTies,
    "seen-ignores-streak",
    /another "streak"/,
    { input: "1\n4 5\n2\n0 1 1 1 0\n1 1 0 1 1\n1 0 1 1 1\n1 1 1 1 0\n" },
  ],
  [
    "patrol",
    "an array one too short",
    patrol({ shortArray: 19 }),
    "fails-at-full-size",
    /no side over 19/,
    { sides: [20, 20] },
  ],
  [
    "keys",
    "one mark for a cell",
    keys({ marksCells: true }),
    "seen-ignores-keys",
    /another "keys"/,
  ],
  [
    "keys",
    "a key lost on its second copy",
    keys({ togglesKeys: true }),
    null,
    /key cell that changes nothing/,
  ],
  [
    "keys",
    "doors that need no key",
    keys({ ignoresDoors: true }),
    null,
    /every door cell were floor/,
  ],
  ["keys", "a break for a continue", keys({ breaksAtDoors: true }), null, /dead end/],
  ["keys", "a stack for a queue", keys({ stack: true }), "route-shut-out", /walled off/],
  ["laser", "one cost for a cell", beam({ marksCells: true }), "route-shut-out", /walled off/],
  [
    "laser",
    "every tie queued again",
    beam({ queuesTies: true }),
    "search-explodes",
    /went over the limit/,
    LARGE,
  ],
  ["laser", "9 as infinity", beam({ infinity: 9 }), "cost-capped", /up to 9, .* from 10 up/, LARGE],
  [
    "laser",
    "the first arrival as the answer",
    beam({ stopsAtFirst: true }),
    "first-arrival-final",
    /dearer route/,
  ],
  [
    "laser",
    "no left turn",
    beam({ neverTurnsLeft: true }),
    "direction-missing",
    /has to turn left/,
  ],
  ["robot", "a half turn in a plain queue", robot({ queuesHalfTurns: true }), null, /plain queue/],
  [
    "robot",
    "any direction at the goal",
    robot({ endsAnyWay: true }),
    null,
    /goal took any "heading"/,
  ],
  ["robot", "at most two cells", robot({ reach: 2 }), null, /move 3 cells at once/],
  ["robot", "a leap over a wall", robot({ leapsWalls: true }), null, /lower than the rules allow/],
  [
    "marbles",
    "red always first",
    marbles({ rollsRedFirst: true }),
    null,
    /It (failed|was right on) \d+ of/,
  ],
  [
    "marbles",
    "eleven tilts",
    marbles({ tilts: 11 }),
    "no-route-mishandled",
    /printed "11"/,
    { sides: [10, 10] },
  ],
  [
    "marbles",
    "marks for red alone",
    marbles({ marksCells: true }),
    null,
    /move only the blue piece/,
  ],
  [
    "marbles",
    "blue may drop too",
    marbles({ letsBlueDrop: true }),
    null,
    /lower than the rules allow/,
  ],
  [
    "mirror",
    "one cost for a cell",
    beam({ marksCells: true }),
    "seen-ignores-heading",
    /marked cell/,
  ],
  [
    "mirror",
    "marks with the count and no heading",
    beam({ marksCounts: true }),
    "seen-ignores-heading",
    /marked cell/,
  ],
  [
    "mirror",
    "the first arrival as the answer",
    beam({ stopsAtFirst: true }),
    "first-arrival-final",
    /marked cell/,
  ],
  [
    "mirror",
    "doors sought on the border",
    beam({ seeksDoorsOnBorder: true }),
    "border-mishandled",
    /off the border/,
  ],
  [
    "mirror",
    "touching doors missed",
    beam({ missesTouchingDoors: true }),
    "ends-adjacent",
    /ends touch/,
  ],
  ["mirror", "always 0", () => 0, "constant-answer", /printed "0" on all/],
  ["mirror", "one more than INT_MAX", () => -(2 ** 31), "overflow", /wrapped round/],
  ["swim", "a plain queue", swim({ plainQueue: true }), "first-arrival-final", /marked cell/],
  [
    "swim",
    "whirlpools never marked",
    swim({ neverMarksWhirlpools: true }),
    "search-explodes",
    /At 3×3 it went over.*\n.*each whirlpool cell/,
  ],
  [
    "swim",
    "backtracking",
    swimByBacktracking,
    "search-explodes",
    /On smaller grids it took/,
    LARGE,
  ],
  [
    "laser",
    "directions grouped into the wrong axes",
    beam({ wrongAxes: true }),
    "route-shut-out",
    /walled off/,
  ],
  [
    "mirror",
    "one cost stored and another queued",
    beam({ storesOldCost: true }),
    "route-shut-out",
    /walled off/,
  ],
  [
    "mirror",
    "every tie queued again",
    beam({ queuesTies: true }),
    "search-explodes",
    /went over the limit/,
    { sides: [16, 20] },
  ],
  [
    "swim",
    "marks on the cell just left",
    swim({ marksCellLeft: true, plainQueue: true }),
    "search-explodes",
    /went over the limit/,
    { input: openSea(15) },
  ],
  [
    "swim",
    "N×N as infinity",
    swim({ infinity: (side) => side * side }),
    "cost-capped",
    /with an answer up to/,
  ],
  [
    "swim",
    "infinity for no route",
    swim({ noRoute: 987_654_321 }),
    "no-route-mishandled",
    /printed "987654321"/,
  ],
];

/** The bugs above that have not been seen in public programs. They show how far the evidence goes. */
export const INVENTED = new Set([
  "no step up",
  "a bound that is one out",
  "0 for no route",
  "one wall too many",
  "seven jumps",
  "an array one too short",
  "doors that need no key",
  "a stack for a queue",
  "no left turn",
  "any direction at the goal",
  "at most two cells",
  "a leap over a wall",
  "marks for red alone",
  "blue may drop too",
  "one more than INT_MAX",
]);

/** Tests the name and the evidence that one of these bugs gets. */
export function testBug([name, bug, solve, id, words, options], seed) {
  test(`${name} with ${bug} is ${id ?? "described, and not named"}, seed ${seed}`, async () => {
    const subject = await bundled(name);
    const { problem } = subject;
    const runner = programOf(problem, solve);
    const diagnosis = await diagnosed(subject, runner, { ...options, seed });
    const { mistake, evidence, notes, counterexample, marked } = diagnosis;
    expect(mistake?.id ?? null).toBe(id);
    expect([...evidence, ...notes].join("\n")).toMatch(words);

    const tester = new Tester(problem, runner);
    expect((await tester.run(counterexample.cases)).verdict).toBe(counterexample.verdict);
    if (!/marked cells? (is|are) walled off/.test(evidence[0])) return;
    const [{ puzzle, answer }] = counterexample.cases;
    const walled = problem.legalCase(withWalls(problem, puzzle, marked));
    expect(walled.answer).toBe(answer);
    expect((await tester.run([walled])).verdict).toBe("AC");
  });
}
