// How two marbles meet lies inside a single move, where no wrong solver derived from the rules can
// see it. So these boards are sought with a tilt that gets the meeting wrong.
import { defaultFamilies, type Families, type Family } from "@gridwalk/cases";
import { ahead, type Cell, search } from "@gridwalk/grid-core";
import { type Answer, indexAt, type Problem, type Puzzle, sameCell } from "@gridwalk/problem";

type Pair = readonly [red: Cell, blue: Cell];

/** Rolls a marble until it meets a wall, the hole, or a marble that stands on `other`. */
type Roll = (from: Cell, other?: Cell) => Cell;

/** Where the marbles end up. */
type Tilt = (from: Pair, roll: Roll, hole: Cell) => Pair;

const redFirst: Tilt = ([red, blue], roll) => {
  const stopped = roll(red, blue);
  return [stopped, roll(blue, stopped)];
};

const blueFirst: Tilt = ([red, blue], roll) => {
  const stopped = roll(blue, red);
  return [roll(red, stopped), stopped];
};

/** Whichever is in front has room, and then the other follows. */
const rightTilt: Tilt = (from, roll, hole) => redFirst(redFirst(from, roll, hole), roll, hole);

const throughEachOther: Tilt = ([red, blue], roll) => [roll(red), roll(blue)];

const overOnceRedDrops: Tilt = (from, roll, hole) =>
  sameCell(roll(from[0], from[1]), hole) ? [hole, from[1]] : rightTilt(from, roll, hole);

export const families: Families = [
  trapsFor("in-line", "the marbles roll in one line, and the one behind must follow", [
    redFirst,
    blueFirst,
  ]),
  trapsFor("collisions", "one marble stops the other, or follows it into the hole", [
    throughEachOther,
    overOnceRedDrops,
  ]),
];

const TRIES = 150;

function trapsFor(name: string, summary: string, tilts: readonly Tilt[]): Family {
  return {
    name,
    summary,
    generate(random, size, problem) {
      const [scattered] = defaultFamilies(problem.layout);
      const tilt = random.pick(tilts);
      for (let tries = 1; ; tries++) {
        const board = scattered!.generate(random, size, problem);
        if (tries === TRIES) return board;
        const made = problem.legalCase(board, { anySize: true });
        if (made && answerWith(problem, board, tilt) !== made.answer) return board;
      }
    },
  };
}

function answerWith(problem: Problem, board: Puzzle, tilt: Tilt): Answer {
  const hole = board.places[1]!;
  const rollTo =
    (heading: number): Roll =>
    (from, other) => {
      for (let at = from; ; at = ahead(at, heading)) {
        const next = ahead(at, heading);
        const isBlocked = other && sameCell(next, other) && !sameCell(next, hole);
        const isWall = board.cells[indexAt(board, next)] === problem.layout.wall;
        if (sameCell(at, hole) || isWall || isBlocked) return at;
      }
    };
  const right = problem.rules(board);
  const moves: typeof right.moves = (from, go) => {
    for (let heading = 0; heading < 4; heading++) {
      const pair: Pair = [from, { row: from.blueRow!, col: from.blueCol! }];
      const [red, blue] = tilt(pair, rollTo(heading), hole);
      if (sameCell(blue, hole)) continue;
      go({ row: red.row, col: red.col, blueRow: blue.row, blueCol: blue.col } as typeof from);
    }
  };
  return search(board, { ...right, moves })?.cost ?? null;
}
