import type { Cell, Size } from "@gridwalk/grid-core";
import {
  type Answer,
  cellName,
  contains,
  type Ends,
  endsOf,
  type Fields,
  FLOOR,
  fieldsOf,
  indexAt,
  inFull,
  type Language,
  type Layout,
  layersCrossed,
  type Problem,
  type Puzzle,
  type Step,
  type Translated,
} from "@gridwalk/problem";
import type { Art, DeadEnd, KindAt, KindStyle, PlaceStyle, Theme } from "./art.js";
import { type Chart, charted, chartOf, isCharted } from "./chart.js";
import { type Piece, piecesOf } from "./pieces.js";
import { plainTheme } from "./plain/theme.js";
import { extentOf, type Spread, spreadOf } from "./spread.js";
import { withStepOff } from "./step-off.js";
import { type Words, wordsOf } from "./words.js";

/** A solved puzzle, with all that text, SVG and the page draw of it. */
export interface Scene extends Size {
  /** The grid as it is drawn. Every cell of a scene is one of these, but for a step's `state`. */
  readonly puzzle: Puzzle;
  /** The puzzle as the input has it. With layers or on a line, `chart` leads from that to the other. */
  readonly source: Puzzle;
  readonly chart: Chart;
  /** What it was made from, in the cells of `source`. */
  readonly solved: Solved;
  /** What a person calls a cell, or the cell of a step. */
  nameOf(cell: Cell | Step): string;
  readonly theme: Theme;
  readonly words: Words;
  readonly fields: Fields;
  readonly answer: Answer;
  /** Empty where there is no route, or the answer comes from the whole search. Then `deadEnd` is set. */
  readonly steps: readonly Step[];
  /** Why the printed answer is not the route's cost, where it is not. */
  readonly remark: string | undefined;
  /** Whether a route of this problem ends with a step off the grid. It is the last of `steps`. */
  readonly leavesGrid: boolean;
  readonly ends: Ends<Cell>;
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
  /** That of `words`. */
  readonly language: Language;
  /** A route that it says gets in the way of the best one. */
  readonly otherRoute: readonly Cell[];
}

/** What a judge's report adds to a scene. */
export type Reported = {
  readonly [Name in "highlighted" | "otherRoute" | "language"]?: Scene[Name] | undefined;
};

/** The part of a scene that only the problem's rules can give. */
export type Solved = Pick<
  Scene,
  "puzzle" | "words" | "fields" | "answer" | "steps" | "deadEnd" | "spread"
>;

export function sceneOf(
  problem: Problem,
  art: Art["theme"] | undefined,
  puzzle: Puzzle,
  route: readonly Step[],
  reported: Reported = {},
): Scene {
  const { layout } = problem;
  const rules = problem.rules(puzzle);
  const fields = fieldsOf(problem, rules.state);
  const words = wordsOf(problem, reported.language ?? "en");
  const whole = inFull(layout, puzzle);
  const spread = spreadOf(whole, rules, words);
  const theme = { ...plainTheme(layout, words, puzzle, fields), ...art?.(words) };
  const steps = words.stepOff && !isCharted(puzzle) ? withStepOff(puzzle, route) : route;
  const kindAt = kindsIn(layout, theme, puzzle);
  const answer = rules.answer ? rules.answer(spread!.costs) : (route.at(-1)?.cost ?? null);
  const deadEnd = rules.answer
    ? extentOf(puzzle, spread!, words, (cell) => !!kindAt(cell).solid)
    : steps.length === 0
      ? theme.deadEnd(problem, whole)
      : undefined;
  return sceneFrom(
    layout,
    theme,
    { puzzle, words, fields, answer, steps, deadEnd, spread },
    reported,
  );
}

function kindsIn({ kinds }: Layout, theme: Theme, puzzle: Puzzle): KindAt {
  const styles = kinds.map(({ glyph }) => theme.kinds[glyph]!);
  return (cell) => styles[contains(puzzle, cell) ? puzzle.cells[indexAt(puzzle, cell)]! : FLOOR]!;
}

/** The same, in the cells of a chart. The theme still tells the route by the puzzle's own. */
function onChart(layout: Layout, chart: Chart, theme: Theme, solved: Solved): [Theme, Solved] {
  const { puzzle, steps, deadEnd, spread } = solved;
  const moved = <At extends Cell>(at: At): At => ({ ...at, ...chart.shown(at) });
  const shown = new Map(steps.map((step) => [step, moved(step)]));
  const kindAt = kindsIn(layout, theme, puzzle);
  const cells = Uint8Array.from(charted(chart, puzzle, puzzle.cells, FLOOR));
  const reaches = (at: Cell): boolean => {
    const cell = chart.real(at);
    return cell !== undefined && deadEnd!.reaches(cell);
  };
  return [
    {
      ...theme,
      badgesAt: (_, index) => theme.badgesAt(steps, index),
      action: (_, index) => theme.action(steps, index, kindAt),
      legs: () =>
        theme.legs(steps, kindAt).map(({ text, last }) => ({ text, last: shown.get(last)! })),
    },
    {
      ...solved,
      puzzle: {
        rows: chart.rows,
        cols: chart.cols,
        cells,
        places: puzzle.places.map(moved),
        numbers: puzzle.numbers,
      },
      steps: [...shown.values()],
      deadEnd: deadEnd && { ...deadEnd, reaches },
      spread: spread && { ...spread, costs: charted(chart, puzzle, spread.costs, Infinity) },
    },
  ];
}

export function sceneFrom(
  layout: Layout,
  ownTheme: Theme,
  given: Solved,
  { highlighted = [], otherRoute = [] }: Reported,
): Scene {
  const source = given.puzzle;
  const chart = chartOf(source, given.steps, [...source.places, ...highlighted, ...otherRoute]);
  const [theme, solved] = isCharted(source)
    ? onChart(layout, chart, ownTheme, given)
    : [ownTheme, given];
  const { puzzle, words, fields, steps, answer } = solved;
  const leaps = (step: number): boolean =>
    source.isLine ?? layersCrossed(source, given.steps[step - 1]!, given.steps[step]!) !== 0;
  const kindAt = kindsIn(layout, theme, puzzle);
  const places = puzzle.places.map((place, index) => ({
    row: place.row,
    col: place.col,
    ...theme.place(place, index),
  }));
  const letters = new Array<string | undefined>(puzzle.cells.length);
  for (const place of places) {
    const index = indexAt(puzzle, place);
    letters[index] = (letters[index] ?? "") + place.letter;
  }
  return {
    ...solved,
    source,
    chart,
    solved: given,
    nameOf: (cell) =>
      cellName(
        isCharted(source) && "state" in cell ? cell.state : (chart.real(cell) ?? cell),
        source,
      ),
    rows: puzzle.rows,
    cols: puzzle.cols,
    theme,
    remark: words.answer(answer).why,
    leavesGrid: words.stepOff !== undefined && !isCharted(source),
    ends: endsOf(layout, puzzle),
    pieces: piecesOf(puzzle, words, fields, steps, kindAt, { shown: chart.shown, leaps }),
    places,
    kinds: layout.kinds
      .filter((_, kind) => source.cells.includes(kind))
      .map(({ glyph }) => theme.kinds[glyph]!),
    kindAt,
    lettersAt: (cell) => (contains(puzzle, cell) && letters[indexAt(puzzle, cell)]) || "",
    highlighted: highlighted.map(chart.shown),
    language: words.language,
    otherRoute: otherRoute.map(chart.shown),
  };
}

/** Whether the answer comes from the whole search, and not from one route. */
export function isWholeSearch({ spread }: Scene): boolean {
  return spread !== undefined && !spread.hazard;
}

/** An answer in a few words: the scene's own, or that of another case of its problem. */
export function headline(scene: Scene, answer = scene.answer): string {
  return scene.words.answer(answer).heading;
}

/** A place in a legend. */
export function legendOf({ name, glyph }: PlaceStyle): string {
  return glyph ? `${name} (${glyph})` : name;
}

/** One place for each letter and name, for a legend. */
export function distinctPlaces({ places }: Scene): Scene["places"] {
  const distinct = new Map<string, Scene["places"][number]>();
  for (const place of places) distinct.set(`${place.letter} ${place.name}`, place);
  return [...distinct.values()];
}

/** Whether a cell has nothing to show. */
export function isPlain({ solid, shape }: KindStyle): boolean {
  return !solid && !shape;
}

/** What an arc means. */
export function leapOf({ source }: Scene): Translated | undefined {
  if (source.isLine) return { en: "a move", ko: "이동" };
  return source.layers ? { en: "to another layer", ko: "다른 층으로 이동" } : undefined;
}
