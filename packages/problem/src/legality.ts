import type { Cell } from "@gridwalk/grid-core";
import { glyphOfPlace, isFloor, type Layout } from "./layout.js";
import type { Range } from "./problem-file.js";
import { cellName, contains, indexAt, type Puzzle, type Terrain } from "./puzzle.js";
import { rangeInWords } from "./words.js";

/** Why the judge would never set a puzzle. */
export interface Breach {
  readonly message: string;
  /** What would be right. */
  readonly hint: string;
  /** The cell at fault, if there is one. */
  readonly cell?: Cell | undefined;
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
  return breachOfPlaces(layout, puzzle) ?? breachOfBorder(layout, puzzle);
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
  const taken = new Set<number>();
  for (const cell of puzzle.places) {
    const breach = (fault: string): Breach => ({
      message: `the ${cell.name} ${fault}`,
      hint: "expected a floor cell",
      cell,
    });
    if (!contains(puzzle, cell)) return breach("is off the grid");
    const index = indexAt(puzzle, cell);
    const kind = puzzle.cells[index]!;
    if (!isFloor(layout, kind)) return breach(`is on a ${layout.kinds[kind]!.name}`);
    if (!glyphOfPlace(layout, cell)) continue;
    if (taken.has(index)) return breach("shares its cell");
    taken.add(index);
  }
  return undefined;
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
