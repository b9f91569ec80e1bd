import { HEADING_ORDERS } from "@gridwalk/cases";
import { rowsOf } from "@gridwalk/problem";
import { beam } from "./beam-programs.js";
import { keys, marbles, monocycle, robot, swim } from "./other-programs.js";
import { TooMuchWork } from "./program.js";
import { monkey, patrol, walls } from "./wall-programs.js";

// A bug is tried in every order of moves, unless that cannot matter or it takes long to show. One
// that rests on the order must give a wrong answer on a small grid.
const everyOrder = (...bugs) =>
  bugs.map((bug) => ({ bug, orders: HEADING_ORDERS, mostCells: 400 }));
const oneOrder = (...bugs) => bugs.map((bug) => ({ bug, orders: HEADING_ORDERS.slice(0, 1) }));

/** For each problem: a program, and the bugs of learners' programs that it can be given. */
export const BUGS = {
  monocycle: [monocycle, oneOrder("500 is infinity", "N×N is infinity", "the answer is always 0")],
  swim: [
    swim,
    oneOrder(
      "whirlpools are never marked",
      "marks go on the cell just left",
      "marks are undone by backtracking",
      "N×N is infinity",
      "infinity is printed for no route",
    ),
  ],
  mirror: [
    beam,
    oneOrder("every tie is queued again", "500 is infinity", "doors are sought on the border only"),
    everyOrder(
      "a heap is appended to without sifting",
      "a heap without sifting, run to the end",
      "marks hold the count but no heading",
      "a beam stops at a marked spot",
      "a plain queue, and the first arrival",
      "one cost is stored and another queued",
      "touching doors are missed",
    ),
  ],
  "one-wall": [walls, everyOrder("one mark for a cell", "no turn inside the broken wall")],
  "k-walls": [
    walls,
    everyOrder("one mark for a cell"),
    oneOrder("the mark is read at the old count"),
  ],
  monkey: [
    monkey,
    oneOrder("no move when k is 0", "-1 for a single cell", "marks are set on leaving the queue"),
    everyOrder("the jumps are kept for the cell", "one jump is missing"),
  ],
  patrol: [
    patrol,
    oneOrder("duplicates in the queue"),
    everyOrder("the first arrival is final", "only ties are kept"),
  ],
  keys: [
    keys,
    oneOrder(
      "a key is lost on its second copy",
      "keys are kept in order",
      "key f is forgotten",
      "N×N is infinity",
    ),
  ],
  laser: [
    beam,
    oneOrder("every tie is queued again", "a cell's ties are queued again", "9 is infinity"),
    everyOrder("one cost for a cell", "the wrong axes"),
  ],
  robot: [
    robot,
    everyOrder("a half turn at cost 2 in a plain queue"),
    oneOrder("it jumps a blocked cell"),
  ],
  marbles: [
    marbles,
    oneOrder(
      "red always rolls first",
      "blue may follow red down",
      "11 is printed",
      "ten tilts are refused",
    ),
  ],
};

/**
 * The number, from 1, of the first file that the program fails with this bug; 0 if it fails none.
 * Larger grids than `mostCells` are left out, to save time.
 */
export function firstFailure(problem, files, bug, order, mostCells = 10_000) {
  const [program] = BUGS[problem.name];
  const fails = ({ puzzle, answer }) => {
    if (puzzle.cells.length > mostCells) return false;
    try {
      return program({ ...puzzle, grid: rowsOf(problem.layout, puzzle), order }, bug) !== answer;
    } catch (error) {
      if (error instanceof TooMuchWork) return true;
      throw error;
    }
  };
  return files.findIndex(({ cases }) => cases.some(fails)) + 1;
}
