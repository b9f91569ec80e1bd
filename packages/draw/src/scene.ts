import type { Cell, Size } from "@gridwalk/grid-core";
import {
  type Answer,
  type Fields,
  fieldsOf,
  indexAt,
  type Language,
  type Layout,
  type Problem,
  type Puzzle,
  type Step,
} from "@gridwalk/problem";
import type { DeadEnd, KindAt, KindStyle, PlaceStyle, Theme } from "./art.js";
import { type Piece, piecesOf } from "./pieces.js";
import { plainTheme } from "./plain/theme.js";
import { extentOf, type Spread, spreadOf } from "./spread.js";

/** A solved puzzle, with all that text, SVG and the page draw of it. */
export interface Scene extends Size {
  readonly puzzle: Puzzle;
  readonly theme: Theme;
  readonly fields: Fields;
  readonly answer: Answer;
  /** Empty where there is no route, or the answer comes from the whole search. Then `deadEnd` is set. */
  readonly steps: readonly Step[];
  readonly pieces: readonly Piece[];
  readonly deadEnd: DeadEnd | undefined;
  readonly spread: Spread | undefined;
  readonly places: readonly (Cell & PlaceStyle)[];
  /** The kinds of cell that occur. */
  readonly kinds: readonly KindStyle[];
  readonly kindAt: KindAt;
  /** The letters of the places that stand on a cell. */
  lettersAt(cell: Cell): string;
  /** Cells that the judge's report points at. */
  readonly highlighted: readonly Cell[];
  /** The language of its legend. */
  readonly language: Language;
  /** A route that it says gets in the way of the best one. */
  readonly otherRoute: readonly Cell[];
}

/** What a judge's report adds to a scene. */
export type Reported = {
  readonly [Name in "highlighted" | "otherRoute" | "language"]?: Scene[Name] | undefined;
};

/** The part of a scene that only the problem's rules can give. */
export type Solved = Pick<Scene, "puzzle" | "fields" | "answer" | "steps" | "deadEnd" | "spread">;

export function sceneOf(
  problem: Problem,
  art: Partial<Theme> | undefined,
  puzzle: Puzzle,
  steps: readonly Step[],
  reported: Reported = {},
): Scene {
  const { layout } = problem;
  const rules = problem.rules(puzzle);
  const fields = fieldsOf(problem, rules.state);
  const spread = spreadOf(puzzle, rules);
  const theme = { ...plainTheme(problem, puzzle, fields), ...art };
  const kindAt = kindsIn(layout, theme, puzzle);
  const answer = rules.answer ? rules.answer(spread!.costs) : (steps.at(-1)?.cost ?? null);
  const deadEnd = rules.answer
    ? extentOf(puzzle, spread!, (cell) => !!kindAt(cell).solid)
    : steps.length === 0
      ? theme.deadEnd(problem, puzzle)
      : undefined;
  return sceneFrom(layout, theme, { puzzle, fields, answer, steps, deadEnd, spread }, reported);
}

function kindsIn({ kinds }: Layout, theme: Theme, puzzle: Puzzle): KindAt {
  const styles = kinds.map(({ glyph }) => theme.kinds[glyph]!);
  return (cell) => styles[puzzle.cells[indexAt(puzzle, cell)]!]!;
}

export function sceneFrom(
  layout: Layout,
  theme: Theme,
  solved: Solved,
  { highlighted = [], otherRoute = [], language = "en" }: Reported,
): Scene {
  const { puzzle, fields, steps } = solved;
  const kindAt = kindsIn(layout, theme, puzzle);
  const places = puzzle.places.map((place, index) => ({ ...place, ...theme.place(place, index) }));
  const letters = new Map<number, string>();
  for (const place of places) {
    const index = indexAt(puzzle, place);
    letters.set(index, (letters.get(index) ?? "") + place.letter);
  }
  return {
    ...solved,
    rows: puzzle.rows,
    cols: puzzle.cols,
    theme,
    pieces: piecesOf(puzzle, fields, steps, kindAt),
    places,
    kinds: layout.kinds
      .filter((_, kind) => puzzle.cells.includes(kind))
      .map(({ glyph }) => theme.kinds[glyph]!),
    kindAt,
    lettersAt: (cell) => letters.get(indexAt(puzzle, cell)) ?? "",
    highlighted,
    language,
    otherRoute,
  };
}

/** Whether the answer comes from the whole search, and not from one route. */
export function isWholeSearch({ spread }: Scene): boolean {
  return spread !== undefined && !spread.hazard;
}

/** An answer in a few words: the scene's own, or that of another case of its problem. */
export function headline(scene: Scene, answer = scene.answer): string {
  return answer === null && isWholeSearch(scene) ? "none" : scene.theme.headline(answer);
}

/** One place for each letter and name, for a legend. */
export function distinctPlaces({ places }: Scene): Scene["places"] {
  return [...new Map(places.map((place) => [`${place.letter} ${place.name}`, place])).values()];
}

/** Whether a cell has nothing to show. */
export function isPlain({ solid, shape }: KindStyle): boolean {
  return !solid && !shape;
}
