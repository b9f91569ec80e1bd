import type { Cell, Size } from "@gridwalk/grid-core";
import { faceOf } from "./layers.js";
import { lineWith } from "./line.js";
import type { Range } from "./problem-file.js";
import { FLOOR, indexAt, type Place, type Puzzle } from "./puzzle.js";

/** A problem's input, checked and in the form that readers, writers and generators use. */
export interface Layout {
  /** How many cases a file may hold. */
  readonly cases: Range;
  /** Whether the file begins with that number. */
  readonly counted: boolean;
  /** The line that closes the file. */
  readonly until: string | undefined;
  /** The lines of numbers above the grid, and those below it. */
  readonly before: readonly (readonly Slot[])[];
  readonly after: readonly (readonly Slot[])[];
  /** Whether the input spells the grid out. If not, every cell is floor and every line is `before`. */
  readonly hasGrid: boolean;
  readonly rows: Range;
  readonly cols: Range;
  readonly square: boolean;
  /** Set if the grid has layers. `rows` is then the limit for one of them. */
  readonly layers: Range | undefined;
  readonly blankAfterLayer: boolean;
  /** Set for a line, which has a column for each point. See line.ts. */
  readonly isLine: boolean;
  /** The limits of a puzzle's `numbers`. */
  readonly numbers: Readonly<Record<string, Range>>;
  /** The limits that name another number. The ranges above are the widest that they allow. */
  readonly bounds: readonly Bound[];
  /** One for each glyph of terrain. The first is plain floor; several may share a name. */
  readonly kinds: readonly Kind[];
  /** The kind that is in the way, if the problem has one. */
  readonly wall: number | undefined;
  readonly places: readonly PlaceRule[];
  readonly spaced: boolean;
  /** Whether some glyph has several characters, so that only the blanks tell the cells apart. */
  readonly wide: boolean;
  readonly othersAreFloor: boolean;
  readonly walled: boolean;
  readonly alwaysRoute: boolean;
}

export interface Kind {
  /** As the input spells it: "#", or "-1". */
  readonly glyph: string;
  readonly name: string;
}

/** The number or size called `name` is at least, or at most, the one called `other`. */
export interface Bound {
  readonly name: string;
  readonly end: "least" | "most";
  readonly other: string;
}

/** A number on a line. `name` is as the file writes it: "rows", "k" or "start.row". */
export type Slot =
  | { readonly holds: "size" | "number"; readonly name: string; readonly range: Range }
  | {
      readonly holds: "row" | "col";
      readonly name: string;
      readonly place: string;
      readonly from: number;
    };

/** How the input gives the places of one name. */
export type PlaceRule = {
  readonly name: string;
  readonly count: Range;
  /** The kinds of cell, and the other places, that it may stand on, by name. */
  readonly on: readonly string[];
} & (
  | { readonly by: "glyph"; readonly glyph: string; readonly isList: boolean }
  | { readonly by: "corner"; readonly bottom: boolean; readonly right: boolean }
  | { readonly by: "numbers" }
);

export function cornerOf(size: Size, corner: { bottom: boolean; right: boolean }): Cell {
  return { row: corner.bottom ? size.rows - 1 : 0, col: corner.right ? size.cols - 1 : 0 };
}

export function isFloor({ kinds }: Layout, kind: number): boolean {
  return kinds[kind]!.name === kinds[FLOOR]!.name;
}

/** The kinds that share a name, such as every key. */
export function kindsNamed({ kinds }: Layout, wanted: string): number[] {
  return kinds.flatMap(({ name }, kind) => (name === wanted ? [kind] : []));
}

/** The kinds that are neither floor nor wall, in groups of one name, such as keys and doors. */
export function specialKinds(layout: Layout): number[][] {
  return [...new Set(layout.kinds.map(({ name }) => name))]
    .filter((name) => name !== "floor" && name !== "wall")
    .map((name) => kindsNamed(layout, name));
}

/** These places in a puzzle's order, with each corner where this size puts it. */
export function orderedPlaces(layout: Layout, size: Size, places: readonly Place[]): Place[] {
  return layout.places.flatMap((rule) =>
    rule.by === "corner"
      ? [{ name: rule.name, ...cornerOf(size, rule) }]
      : places
          .filter(({ name }) => name === rule.name)
          .sort((a, b) => a.row - b.row || a.col - b.col),
  );
}

/**
 * Makes a puzzle of what a generator, a cut or an edit left: it orders the places, walls the border
 * if the layout wants that, gives each place a cell that it may stand on, and brings each number
 * within the limits that others set. The places must be on the grid. The result may still be illegal.
 */
export function settled(layout: Layout, draft: Puzzle): Puzzle {
  const { rows, cols } = draft;
  if (layout.isLine) {
    // A draft may lie on its side.
    const points = draft.places.map(({ name, row, col }) => ({
      name,
      row: 0,
      col: Math.max(row, col),
    }));
    return withinBounds(
      layout,
      lineWith(layout, orderedPlaces(layout, draft, points), draft.numbers),
    );
  }
  const cells = draft.cells.slice();
  if (layout.walled) {
    cells.fill(layout.wall!, 0, cols).fill(layout.wall!, -cols);
    for (let row = 1; row < rows; row++) cells.fill(layout.wall!, row * cols - 1, row * cols + 1);
  }
  const places = orderedPlaces(layout, draft, draft.places);
  for (const place of places) {
    const index = indexAt(draft, place);
    const { by, on } = ruleOf(layout, place);
    if (by === "glyph") cells[index] = FLOOR;
    else if (!on.includes(layout.kinds[cells[index]!]!.name)) {
      cells[index] = kindsNamed(layout, on[0]!)[0]!;
    }
  }
  const layers = layout.layers && { layers: draft.layers ?? 1 };
  return withinBounds(layout, { rows, cols, ...layers, cells, places, numbers: draft.numbers });
}

function withinBounds(layout: Layout, draft: Puzzle): Puzzle {
  const numbers = { ...draft.numbers };
  for (const { name, end, other } of layout.bounds) {
    const limit = valueNamed({ ...draft, numbers }, other);
    if (name in numbers)
      numbers[name] = Math[end === "most" ? "min" : "max"](numbers[name]!, limit);
  }
  return { ...draft, numbers };
}

/** One of a puzzle's numbers, or a part of its size. */
export function valueNamed(puzzle: Puzzle, name: string): number {
  if (name === "rows" || name === "side") return faceOf(puzzle).rows;
  if (name === "layers" && !(name in puzzle.numbers)) return puzzle.layers ?? 1;
  return name === "cols" ? puzzle.cols : puzzle.numbers[name]!;
}

/** The number that a slot holds in a puzzle's input. */
export function valueIn(puzzle: Puzzle, slot: Slot): number {
  if (!("place" in slot)) return valueNamed(puzzle, slot.name);
  return puzzle.places.find(({ name }) => name === slot.place)![slot.holds] + slot.from;
}

export function ruleOf(layout: Layout, place: Place): PlaceRule {
  return layout.places.find(({ name }) => name === place.name)!;
}

export function hasOnlyMarks({ places }: Layout): boolean {
  return places.every(({ by }) => by === "glyph");
}

/** The character that stands for a place in the grid, if the input gives it that way. */
export function glyphOfPlace(layout: Layout, place: Place): string | undefined {
  const rule = layout.places.find(({ name }) => name === place.name);
  return rule?.by === "glyph" ? rule.glyph : undefined;
}
