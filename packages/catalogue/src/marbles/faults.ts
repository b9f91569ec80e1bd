// How two marbles meet lies inside a single move, where no fault derived from the rules can see it.
import { type Families, trapFamily } from "@gridwalk/cases";
import {
  type Fault,
  misreading,
  ownId,
  type Survey,
  type WrongSolver,
  withRules,
} from "@gridwalk/faults";
import { ahead, type Cell } from "@gridwalk/grid-core";
import {
  cellOfPiece,
  directionOf,
  endsOf,
  indexAt,
  type Problem,
  sameCell,
} from "@gridwalk/problem";

type Pair = readonly [red: Cell, blue: Cell];

/** Rolls a marble until it meets a wall, the hole, or a marble that stands on `other`. */
type Roll = (from: Cell, other?: Cell) => Cell;

/** Where the marbles end up. */
type Tilt = (from: Pair, roll: Roll, hole: Cell, heading: number) => Pair;

const redFirst: Tilt = ([red, blue], roll) => {
  const stopped = roll(red, blue);
  return [stopped, roll(blue, stopped)];
};

const blueFirst: Tilt = ([red, blue], roll) => {
  const stopped = roll(blue, red);
  return [roll(red, stopped), stopped];
};

/** Whichever is in front has room, and then the other follows. */
const rightTilt: Tilt = (from, ...board) => redFirst(redFirst(from, ...board), ...board);

/** Right along the rows or along the columns, and the same marble first along the other. */
const onOneAxis = [redFirst, blueFirst].flatMap((wrong) =>
  [0, 1].map(
    (axis): Tilt =>
      (from, roll, hole, heading) =>
        (heading % 2 === axis ? wrong : rightTilt)(from, roll, hole, heading),
  ),
);

const behindFirst: Tilt = (from, roll, hole, heading) => {
  const [red, blue] = from;
  const isRedInFront = directionOf(blue, red) === heading;
  return (isRedInFront ? blueFirst : redFirst)(from, roll, hole, heading);
};

const throughEachOther: Tilt = ([red, blue], roll) => [roll(red), roll(blue)];

const overOnceRedDrops: Tilt = (from, roll, hole, heading) =>
  sameCell(roll(from[0], from[1]), hole) ? [hole, from[1]] : rightTilt(from, roll, hole, heading);

export const families: Families = [
  trapFamily(
    "in-line",
    "the marbles roll in one line, and the one behind must follow",
    [redFirst, blueFirst].map(tilting),
  ),
  trapFamily(
    "collisions",
    "one marble stops the other, or follows it into the hole",
    [throughEachOther, overOnceRedDrops].map(tilting),
  ),
];

export function faults({ problem }: Survey): Fault[] {
  return [
    {
      id: ownId("pieces-in-wrong-order"),
      does: { en: "roll the wrong marble first", ko: "구슬을 잘못된 순서로 굴리는" },
      advice: {
        en: "When both are in one line, the one in front must roll first, or it blocks the other. Compare their rows for up and down, and their columns for left and right.",
        ko: "두 구슬이 한 줄에 있으면 앞쪽 구슬을 먼저 굴려야 뒤쪽 구슬을 막지 않습니다. 위아래로 기울일 때는 행을, 좌우로 기울일 때는 열을 비교하세요.",
      },
      solvers: [redFirst, blueFirst, behindFirst, ...onOneAxis].map((tilt) =>
        tilting(tilt)(problem),
      ),
    },
    misreading(
      { en: "let the marbles roll through each other", ko: "구슬이 서로를 통과하게 두는" },
      tilting(throughEachOther)(problem),
    ),
    misreading(
      {
        en: "stop the blue marble once the red one drops",
        ko: "빨간 구슬이 빠지면 파란 구슬을 멈추는",
      },
      tilting(overOnceRedDrops)(problem),
    ),
  ];
}

function tilting(tilt: Tilt): (problem: Problem) => WrongSolver {
  return (problem) =>
    withRules(problem, (_, board) => {
      const hole = endsOf(problem.layout, board).goal!;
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
      return {
        moves(from, go) {
          for (let heading = 0; heading < 4; heading++) {
            const pair: Pair = [from, cellOfPiece(from, "blue")];
            const [red, blue] = tilt(pair, rollTo(heading), hole, heading);
            if (sameCell(blue, hole)) continue;
            go({ row: red.row, col: red.col, blueRow: blue.row, blueCol: blue.col });
          }
        },
      };
    });
}
