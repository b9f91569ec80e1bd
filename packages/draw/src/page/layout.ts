import type { Cell } from "@gridwalk/grid-core";
import type { Board } from "@gridwalk/grid-core/internal";
import { sameCell } from "../../cells.js";
import type { Picture, Terrain } from "../picture.js";

/** A puzzle as the page holds and edits it: rows of terrain glyphs, with the ends apart. */
export interface Layout {
  readonly rows: readonly string[];
  readonly start: Cell;
  readonly goal: Cell;
}

/** What an edit puts on a cell. */
export type Brush = Terrain | "start" | "goal";

export function layoutOf({ solver, terrains }: Picture, puzzle: Board): Layout {
  const known = new Set(terrains.map(({ glyph }) => glyph));
  const rows = solver
    .toRows(puzzle)
    .map((row) => row.replace(/./g, (glyph) => (known.has(glyph) ? glyph : terrains[0]!.glyph)));
  return { rows, start: puzzle.start, goal: puzzle.goal };
}

/** The rows with the ends written in, for the formats that have them among the cells. */
export function withEnds({ rows, start, goal }: Layout, glyphs: string): readonly string[] {
  return withGlyph(withGlyph(rows, start, glyphs[0]!), goal, glyphs[1]!);
}

/** The layout after an edit, the same one if that changes nothing, or why it cannot be made. */
export function edited(
  picture: Picture,
  layout: Layout,
  cell: Cell,
  brush: Brush,
): Layout | string {
  if (!holds(layout, cell)) return layout;
  const glyph = layout.rows[cell.row]![cell.col]!;
  const end = endAt(layout, cell);
  if (brush === end || (typeof brush === "object" && brush.glyph === glyph)) return layout;
  if (end) return `${picture[end].letter} is on that cell. Move it first.`;
  if (typeof brush === "object")
    return { ...layout, rows: withGlyph(layout.rows, cell, brush.glyph) };
  const floor = picture.terrains[0]!;
  if (glyph === floor.glyph) return { ...layout, [brush]: cell };
  return `${picture[brush].letter} can only stand on a cell that is ${floor.name}.`;
}

export function holds({ rows }: Layout, { row, col }: Cell): boolean {
  return rows[row]?.[col] !== undefined;
}

export function endAt(layout: Layout, cell: Cell): "start" | "goal" | undefined {
  return (["start", "goal"] as const).find((role) => sameCell(layout[role], cell));
}

function withGlyph(rows: readonly string[], { row, col }: Cell, glyph: string): string[] {
  return rows.with(row, rows[row]!.slice(0, col) + glyph + rows[row]!.slice(col + 1));
}
