import type { Cell } from "@gridwalk/grid-core";
import { type Bound, type Layout, ruleOf, valueNamed } from "./layout.js";
import type { Range } from "./problem-file.js";
import {
  cellName,
  contains,
  indexAt,
  type Place,
  type Puzzle,
  sameCell,
  type Terrain,
} from "./puzzle.js";
import { listed, rangeInWords } from "./words.js";
import { linesOf } from "./write.js";

/** Why the judge would never set a puzzle. */
export interface Breach {
  readonly message: string;
  /** What would be right. */
  readonly hint: string;
  /** The cell at fault, if there is one. */
  readonly cell?: Cell | undefined;
  /** The number at fault, if there is one. */
  readonly number?: string;
  /** The part of the problem file that forbids it, unless that is the layout. */
  readonly field?: "legal" | "input.alwaysRoute";
}

export function within([least, most]: Range, value: number): boolean {
  return value >= least && value <= most;
}

/** The first way in which a puzzle breaks its layout. `anySize` lifts the largest size. */
export function breachOfLayout(
  layout: Layout,
  puzzle: Puzzle,
  anySize: boolean,
): Breach | undefined {
  const { rows, cols, numbers } = puzzle;
  const size = `the grid is ${rows} by ${cols}`;
  if (layout.square && rows !== cols) return { message: size, hint: "expected a square" };
  for (const [axis, word] of AXES) {
    if (within([layout[axis][0], anySize ? Infinity : layout[axis][1]], puzzle[axis])) continue;
    return { message: size, hint: `the judge allows ${rangeInWords(layout[axis])} ${word}` };
  }
  for (const [name, range] of Object.entries(layout.numbers)) {
    if (within(range, numbers[name]!)) continue;
    return { message: `${name} is ${numbers[name]}`, hint: `expected ${rangeInWords(range)}` };
  }
  return (
    breachOfBounds(layout.bounds, puzzle) ??
    breachOfPlaces(layout, puzzle) ??
    breachOfBorder(layout, puzzle) ??
    breachOfClosing(layout, puzzle)
  );
}

const AXES = [
  ["rows", "rows"],
  ["cols", "columns"],
] as const;

function breachOfPlaces(layout: Layout, puzzle: Puzzle): Breach | undefined {
  for (const rule of layout.places) {
    const places = puzzle.places.filter(({ name }) => name === rule.name);
    if (within(rule.count, places.length)) continue;
    return {
      message: `the grid has ${places.length} of "${rule.by === "glyph" ? rule.glyph : rule.name}"`,
      hint: `expected ${rangeInWords(rule.count)}`,
      cell: places[rule.count[1]],
    };
  }
  const marked = new Set<number>();
  for (const place of puzzle.places) {
    if (!contains(puzzle, place)) return misplaced(layout, place, "is off the grid");
    const index = indexAt(puzzle, place);
    const { by, on } = ruleOf(layout, place);
    const kind = layout.kinds[puzzle.cells[index]!]!.name;
    if (!on.includes(kind)) return misplaced(layout, place, `is on a ${kind}`);
    if (by !== "glyph") continue;
    if (marked.has(index)) return misplaced(layout, place, "shares its cell");
    marked.add(index);
  }
  return breachOfMarks(layout, puzzle);
}

/** A mark on a place that the input gives in another way, such as a sword on the start's corner. */
export function breachOfMarks(layout: Layout, { places }: Puzzle): Breach | undefined {
  const isMark = (place: Place): boolean => ruleOf(layout, place).by === "glyph";
  for (const place of places.filter((each) => !isMark(each))) {
    const mark = places.find((each) => sameCell(each, place) && isMark(each));
    if (!mark || ruleOf(layout, mark).on.includes(place.name)) continue;
    const hint = "expected a cell of its own";
    return { message: `the ${mark.name} is on the ${place.name}`, hint, cell: mark };
  }
  return undefined;
}

function misplaced(layout: Layout, cell: Place, fault: string): Breach {
  const { by, on } = ruleOf(layout, cell);
  const hint = `expected a ${by === "glyph" ? "floor" : listed(on, "or")} cell`;
  return { message: `the ${cell.name} ${fault}`, hint, cell };
}

/** The first of these limits, each set by another number, that a puzzle breaks. */
export function breachOfBounds(bounds: readonly Bound[], puzzle: Puzzle): Breach | undefined {
  for (const { name, end, other } of bounds) {
    const [value, limit] = [valueNamed(puzzle, name), valueNamed(puzzle, other)];
    if (end === "most" ? value <= limit : value >= limit) continue;
    const hint = `expected at ${end} ${other}, which is ${limit}`;
    return { message: `${name} is ${value}`, hint, number: name };
  }
  return undefined;
}

/** No program could tell such a case from the end of the input. */
function breachOfClosing(layout: Layout, puzzle: Puzzle): Breach | undefined {
  const { until } = layout;
  if (until === undefined || linesOf(layout, puzzle).next().value !== until) return undefined;
  return { message: `the case begins with "${until}"`, hint: "that line closes the input" };
}

/** A gap in a border that must be all wall. */
export function breachOfBorder(layout: Layout, terrain: Terrain): Breach | undefined {
  const { rows, cols, cells } = terrain;
  for (let row = 0; layout.walled && row < rows; row++) {
    const stride = row === 0 || row === rows - 1 ? 1 : Math.max(cols - 1, 1);
    for (let col = 0; col < cols; col += stride) {
      if (cells[row * cols + col] === layout.wall) continue;
      return {
        message: `the border has a gap at ${cellName({ row, col })}`,
        hint: `expected ${layout.kinds[layout.wall!]!.glyph} all round the grid`,
        cell: { row, col },
      };
    }
  }
  return undefined;
}
