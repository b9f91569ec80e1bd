import { type Cell, EAST, NORTH, SOUTH, WEST } from "@gridwalk/grid-core";
import {
  cellName,
  cellOfPiece,
  contains,
  counted,
  type Fields,
  type Puzzle,
  positionOf,
  rounded,
  runsOf,
  type Step,
  stepsWithin,
  type Translated,
  verbatim,
  withParticle,
} from "@gridwalk/problem";
import type { Leg, Theme } from "../art.js";
import { cellsTowards, isDiagonal } from "../cells.js";
import { pieceNames } from "../pieces.js";
import { STEP_OFF } from "../step-off.js";
import type { Words } from "../words.js";

type StepWords = Pick<Theme, "legs" | "action" | "state" | "value">;

/** Tells a route in the problem file's own actions, field names and labels. */
export function stepWords(words: Words, puzzle: Puzzle, fields: Fields): StepWords {
  const { language, value } = words;

  /** What `count` like steps do together, such as "tilt: red 2 west, blue 1 west". */
  const told = (start: Step, from: Step, to: Step, count: number): string => {
    const names =
      fields.pieces.length > 0
        ? pieceNames(puzzle, words, fields, start).map(({ name }) => name)
        : [""];
    const [before, after] = [cellsIn(fields, from), cellsIn(fields, to)];
    const ways = names.flatMap((name, piece) => {
      const way = wayBetween(puzzle, before[piece]!, after[piece]!)[language];
      const isShown =
        way &&
        (puzzle.isLine || (contains(puzzle, before[piece]!) && contains(puzzle, after[piece]!)));
      return isShown ? `${name} ${way}`.trim() : [];
    });
    const action = to.action === STEP_OFF ? (words.stepOff ?? STEP_OFF) : words.action(to.action);
    if (ways.length > 0) return `${action}: ${ways.join(", ")}`;
    return count > 1
      ? { en: `${action}, ${count} times`, ko: `${action} ${count}번` }[language]
      : action;
  };

  return {
    value,
    state: ({ state }) =>
      [
        ...fields.pieces.map(
          (piece) =>
            `${words.field(piece)}${{ en: " at", ko: "" }[language]} ${cellName(cellOfPiece(state, piece), puzzle)}`,
        ),
        ...fields.others.map(({ name }) => `${words.field(name)}: ${value(name, state[name]!)}`),
      ].join(", "),
    action(steps, index) {
      const done = told(steps[0]!, steps[index - 1] ?? steps[0]!, steps[index]!, 1);
      return done + (isCounted(steps) ? "" : paidAt(steps, index)[language]);
    },
    legs(steps) {
      const moves = steps.map((to, index) => ({ from: steps[index - 1] ?? to, to }));
      return runsOf(moves, (before, move) => repeats(puzzle, fields, before, move)).map(
        (run): Leg => {
          const last = run.at(-1)!.to;
          return { text: told(steps[0]!, run[0]!.from, last, run.length), last };
        },
      );
    },
  };
}

interface Move {
  readonly from: Step;
  readonly to: Step;
}

/** Two moves share a line if they are the same short move, and neither changes a field. */
function repeats(puzzle: Puzzle, fields: Fields, before: Move, move: Move): boolean {
  return (
    before.from !== before.to &&
    before.to.action === move.to.action &&
    (stepsWithin(puzzle, move.from, move.to) <= 1 || isDiagonal(move.from, move.to)) &&
    (["row", "col"] as const).every(
      (axis) => before.to[axis] - before.from[axis] === move.to[axis] - move.from[axis],
    ) &&
    fields.all.every(({ name }) =>
      [before, move].every(({ from, to }) => from.state[name] === to.state[name]),
    )
  );
}

function cellsIn({ pieces }: Fields, step: Step): Cell[] {
  return [step, ...pieces.map((piece) => cellOfPiece(step.state, piece))];
}

/** "3 east" or "2 south and 1 west", and nothing for no move. */
function wayBetween(puzzle: Puzzle, start: Cell, end: Cell): Translated {
  if (puzzle.isLine) return verbatim(start.col === end.col ? "" : `${start.col} → ${end.col}`);
  const [from, to] = [positionOf(puzzle, start), positionOf(puzzle, end)];
  const [rise, isUp] = [Math.abs(to.layer - from.layer), to.layer > from.layer];
  const climb = {
    en: `${counted(rise, "layer")} ${isUp ? "up" : "down"}`,
    ko: `${isUp ? "위" : "아래"}로 ${rise}층`,
  };
  const along = (by: number, back: number, on: number): Translated[] =>
    by === 0 ? [] : [cellsTowards(Math.abs(by), by < 0 ? back : on)];
  const ways = [
    ...(rise > 0 ? [climb] : []),
    ...along(to.row - from.row, NORTH, SOUTH),
    ...along(to.col - from.col, WEST, EAST),
  ];
  return { en: ways.map(({ en }) => en).join(" and "), ko: ways.map(({ ko }) => ko).join(", ") };
}

/** Whether the cost only counts the steps, so that none need say what it adds. */
function isCounted(steps: readonly Step[]): boolean {
  return steps.every(({ cost }, index) => cost === index);
}

function paidAt(steps: readonly Step[], index: number): Translated {
  const [before, after] = [rounded(steps[index - 1]?.cost ?? 0), rounded(steps[index]!.cost)];
  const paid = rounded(Number((after - before).toFixed(9)));
  const sum = index > 0 && paid > 0 ? ` (${before} + ${paid} = ${after})` : "";
  if (index === 0 && paid === 0) return verbatim("");
  return {
    en: `. It adds ${paid}${sum}.`,
    ko: `. 여기서 ${withParticle(paid, "이")} 더해집니다${sum}.`,
  };
}
