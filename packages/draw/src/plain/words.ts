import type { Cell } from "@gridwalk/grid-core";
import {
  cellName,
  cellOfPiece,
  contains,
  escapeControls,
  type Fields,
  type Problem,
  type Puzzle,
  runsOf,
  type Step,
  stepsBetween,
} from "@gridwalk/problem";
import type { Leg, Theme } from "../art.js";
import { isDiagonal } from "../cells.js";
import { pieceNames } from "../pieces.js";

type StepWords = Pick<Theme, "legs" | "action" | "state" | "value">;

/** Tells a route in the problem file's own actions, field names and labels. */
export function stepWords(
  problem: Pick<Problem, "label">,
  puzzle: Puzzle,
  fields: Fields,
): StepWords {
  const value = (field: string, number: number): string =>
    escapeControls(problem.label(field, number) ?? `${number}`);

  /** What `count` like steps do together, such as "tilt: red 2 west, blue 1 west". */
  const told = (start: Step, from: Step, to: Step, count: number): string => {
    const names = fields.pieces.length > 0 ? pieceNames(puzzle, fields, start) : [""];
    const [before, after] = [cellsIn(fields, from), cellsIn(fields, to)];
    const ways = names.flatMap((name, piece) => {
      const way = wayBetween(before[piece]!, after[piece]!);
      const isShown = way && contains(puzzle, before[piece]!) && contains(puzzle, after[piece]!);
      return isShown ? `${name} ${way}`.trim() : [];
    });
    const action = escapeControls(to.action);
    if (ways.length > 0) return `${action}: ${ways.join(", ")}`;
    return count > 1 ? `${action}, ${count} times` : action;
  };

  return {
    value,
    state: ({ state }) =>
      [
        ...fields.pieces.map((piece) => `${piece} at ${cellName(cellOfPiece(state, piece))}`),
        ...fields.others.map(({ name }) => `${name}: ${value(name, state[name]!)}`),
      ]
        .map(escapeControls)
        .join(", "),
    action: (steps, index) => told(steps[0]!, steps[index - 1] ?? steps[0]!, steps[index]!, 1),
    legs(steps) {
      const moves = steps.map((to, index) => ({ from: steps[index - 1] ?? to, to }));
      return runsOf(moves, (before, move) => repeats(fields, before, move)).map((run): Leg => {
        const last = run.at(-1)!.to;
        return { text: told(steps[0]!, run[0]!.from, last, run.length), last };
      });
    },
  };
}

interface Move {
  readonly from: Step;
  readonly to: Step;
}

/** Two moves share a line if they are the same short move, and neither changes a field. */
function repeats(fields: Fields, before: Move, move: Move): boolean {
  return (
    before.from !== before.to &&
    before.to.action === move.to.action &&
    (stepsBetween(move.from, move.to) <= 1 || isDiagonal(move.from, move.to)) &&
    wayBetween(before.from, before.to) === wayBetween(move.from, move.to) &&
    fields.all.every(({ name }) =>
      [before, move].every(({ from, to }) => from.state[name] === to.state[name]),
    )
  );
}

function cellsIn({ pieces }: Fields, step: Step): Cell[] {
  return [step, ...pieces.map((piece) => cellOfPiece(step.state, piece))];
}

/** "3 east" or "2 south and 1 west", and nothing for no move. */
function wayBetween(from: Cell, to: Cell): string {
  const along = (by: number, back: string, on: string): string[] =>
    by === 0 ? [] : [`${Math.abs(by)} ${by < 0 ? back : on}`];
  return [
    ...along(to.row - from.row, "north", "south"),
    ...along(to.col - from.col, "west", "east"),
  ].join(" and ");
}
