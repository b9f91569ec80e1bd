import type { Board } from "@gridwalk/grid-core/internal";
import { sameCell } from "../cells.js";
import type { Answer, Solver } from "../problems/problem.js";
import type { Family } from "./families.js";
import { FLOOR, indexAt, type Sketch, SPECIAL, sideOf, terrainOf } from "./sketch.js";
import type { StrictReader } from "./strict.js";

/** What the original judge allows. */
export interface Limits {
  readonly minSide: number;
  readonly maxSide: number;
  readonly square: boolean;
  /** Whether one file holds any number of cases, or exactly one. */
  readonly manyCases: boolean;
  /** Whether every case has a route. */
  readonly alwaysRoute: boolean;
  /** The time limit. */
  readonly seconds: number;
}

/** A problem as its judge sets it: the limits, the exact format, and the inputs worth making. */
export interface TestData<P extends Board = Board> {
  readonly solver: Solver<P>;
  readonly limits: Limits;
  readonly families: readonly Family[];
  /** The characters for wall, floor and, if the problem has one, the special cell. */
  readonly glyphs: string;
  puzzle(sketch: Sketch): P;
  /** An input file of `count` cases, piece by piece. */
  write(sketches: Iterable<Sketch>, count: number): Iterable<string>;
  /** Reads a whole file in the judge's exact format, and gives its number of cases. */
  validate(reader: StrictReader): number;
  /** Whether the judge lets blank lines follow the last answer. */
  readonly allowsBlankEnd: boolean;
  /** The answers in a program's output, whatever their wording. NaN for a line that holds none. */
  readAnswers(lines: readonly string[]): Answer[];
}

/** A sketch with its puzzle and the right answer. Its ends are on floor cells. */
export interface Case extends Sketch {
  readonly puzzle: Board;
  readonly answer: Answer;
}

/** The sketch as a case, whether or not the judge would set it. Its ends must differ. */
export function toCase(data: TestData, sketch: Sketch): Case {
  const { rows, cols, start, goal } = sketch;
  const hasSpecial = data.glyphs.length > SPECIAL;
  const cells = sketch.cells.map((kind) => (kind === SPECIAL && !hasSpecial ? FLOOR : kind));
  cells[indexAt(sketch, start)] = FLOOR;
  cells[indexAt(sketch, goal)] = FLOOR;
  const puzzle = data.puzzle({ rows, cols, cells, start, goal });
  return { rows, cols, cells, start, goal, puzzle, answer: data.solver.solve(puzzle) };
}

/** The sketch as a case, if the judge could set it. `maxSide` lifts the judge's limit on size. */
export function legalCase(
  data: TestData,
  sketch: Sketch,
  maxSide: number = data.limits.maxSide,
): Case | undefined {
  const { minSide, square, alwaysRoute } = data.limits;
  const { rows, cols } = sketch;
  if (Math.min(rows, cols) < minSide || sideOf(sketch) > maxSide) return undefined;
  if ((square && rows !== cols) || sameCell(sketch.start, sketch.goal)) return undefined;
  const made = toCase(data, sketch);
  return alwaysRoute && made.answer === null ? undefined : made;
}

/** A parsed puzzle as a sketch. */
export function sketchOf(data: TestData, puzzle: Board): Sketch {
  const lines = data.solver.toRows(puzzle);
  const terrain = terrainOf(puzzle, (row, col) => {
    const kind = data.glyphs.indexOf(lines[row]![col]!);
    return kind < 0 ? FLOOR : kind;
  });
  return { ...terrain, start: puzzle.start, goal: puzzle.goal };
}

/** The input file that holds these cases, in the judge's exact format. */
export function inputOf(data: TestData, sketches: readonly Sketch[]): string {
  return [...data.write(sketches, sketches.length)].join("");
}

/** The judge's output for these cases. */
export function outputOf(data: TestData, cases: readonly Case[]): string {
  return data.solver.format(cases.map(({ answer }) => answer));
}

/** The last number in a line of output, or NaN. */
export function lastNumber(line: string): number {
  return Number(line.match(/-?\d+(\.\d+)?/g)?.at(-1));
}
