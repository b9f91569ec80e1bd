import type { Cell } from "@gridwalk/grid-core";
import {
  cellOfPiece,
  contains,
  type Fields,
  type Puzzle,
  type Step,
  sameCell,
} from "@gridwalk/problem";
import type { KindAt } from "./art.js";
import { isStop, type Visit, visitsOf } from "./visits.js";
import type { Words } from "./words.js";

/** The colours that assets/art.svg has a class for. The first is a lone piece's. */
const HUES = ["orange", "blue", "green", "red"] as const;
export type Hue = (typeof HUES)[number];

/** Something that moves along the route. */
export interface Piece {
  /** Its name in the problem file, and its name in words. */
  readonly id: string;
  readonly name: string;
  readonly hue: Hue;
  readonly visits: readonly Visit[];
  /** Whether any move takes it through a cell without a stop. */
  readonly slides: boolean;
}

/** A move over open cells may be a slide, a diagonal step or a jump. Only its action can tell. */
const JUMP_WORDS = /\b(jump|leap|hop|vault|fly|teleport|warp|portal)/i;

export function isCalledJump({ action }: Step): boolean {
  return JUMP_WORDS.test(action);
}

/** The piece at the state's own cell, and then those that its fields hold. */
export function piecesOf(
  puzzle: Puzzle,
  words: Words,
  fields: Fields,
  steps: readonly Step[],
  kindAt: KindAt,
  { shown, leaps }: { shown(cell: Cell): Cell; leaps(step: number): boolean },
): Piece[] {
  const isJump = (step: number, between: readonly Cell[]): boolean =>
    isCalledJump(steps[step]!) || between.some((cell) => kindAt(cell).solid);
  const names = pieceNames(puzzle, words, fields, steps[0]);
  const hues = huesFor(names.map(({ id }) => id));
  const paths = [
    steps,
    ...fields.pieces.map((piece) =>
      cellsOf(
        puzzle,
        steps.map(({ state }) => shown(cellOfPiece(state, piece))),
      ),
    ),
  ];
  return paths.map((cells, index) => {
    const visits = visitsOf(cells, isJump, leaps);
    return { ...names[index]!, hue: hues[index]!, visits, slides: !visits.every(isStop) };
  });
}

/** The first piece has no field to name it, so it is called after the place where it starts. */
export function pieceNames(
  { places }: Puzzle,
  words: Words,
  fields: Fields,
  start: Cell | undefined,
): Pick<Piece, "id" | "name">[] {
  const place = start ? places.find((each) => sameCell(each, start)) : places[0];
  const first =
    place && !/^start/i.test(place.name)
      ? { id: place.name, name: words.place(place.name) }
      : { id: "you", name: { en: "you", ko: "나" }[words.language] };
  return [first, ...fields.pieces.map((id) => ({ id, name: words.field(id) }))];
}

/** A piece that is named for a colour gets that colour. */
function huesFor(names: readonly string[]): Hue[] {
  if (names.length === 1) return [HUES[0]];
  const spare = HUES.filter((hue) => !names.includes(hue));
  return names.map((name) => HUES.find((hue) => hue === name) ?? spare.shift() ?? HUES[1]);
}

/** Rules may put a piece off the grid to say that it has gone. It is then drawn where it last was. */
function cellsOf(puzzle: Puzzle, cells: readonly Cell[]): Cell[] {
  let latest = cells.find((cell) => contains(puzzle, cell));
  if (!latest) return [];
  return cells.map((cell) => {
    if (contains(puzzle, cell)) latest = cell;
    return latest!;
  });
}
