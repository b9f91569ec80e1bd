import { ahead, type Cell, turnLeft, turnRight } from "@gridwalk/grid-core";
import { aroundInLayers, faceOf } from "./layers.js";
import type { Layout } from "./layout.js";
import { remembered } from "./lazy.js";
import { inFull, lineWith } from "./line.js";
import { cellsAt, indicesOf } from "./marked.js";
import type * as File from "./problem-file.js";
import { type Puzzle, sameCell } from "./puzzle.js";
import { gridOf } from "./puzzle-grid.js";
import { distancesFrom } from "./whole-search.js";

const gridOfLine = remembered((layout: Layout) =>
  gridOf(layout, inFull(layout, lineWith(layout, [], {}))),
);

/** What a problem file's `rules` and `legal` are called with. */
export function argumentsFor(layout: Layout, puzzle: Puzzle): [File.Puzzle, File.Helpers] {
  const { rows, cols } = faceOf(inFull(layout, puzzle));
  const named: Record<string, unknown> = { ...puzzle.numbers };
  if (layout.square) named.side = rows;
  if (layout.layers) named.layers = puzzle.layers ?? 1;
  for (const rule of layout.places) {
    const cells = cellsAt(puzzle, indicesOf(puzzle, rule.name));
    named[rule.name] = rule.by === "glyph" && rule.isList ? cells : cells[0];
  }
  const layerOf = ({ row }: Cell): number => Math.floor(row / rows);
  const aheadInLayer = (from: Cell, heading: number): Cell => {
    const to = ahead(from, heading);
    return layerOf(to) === layerOf(from) ? to : { ...to, row: -1 };
  };
  const aroundBorder = (row: number, col: number): Cell[] => {
    const cells: Cell[] = [];
    if (row > 0) cells.push({ row: row - 1, col });
    if (col < cols - 1) cells.push({ row, col: col + 1 });
    if (row < rows - 1) cells.push({ row: row + 1, col });
    if (col > 0) cells.push({ row, col: col - 1 });
    return cells;
  };
  // Most cells are inside. For those it is short enough for V8 to inline, and makes its list whole.
  const aroundFlat = ({ row, col }: Cell): Cell[] => {
    if (!(row > 0 && col > 0 && row < rows - 1 && col < cols - 1)) return aroundBorder(row, col);
    // biome-ignore format: one line for the four
    return [{ row: row - 1, col }, { row, col: col + 1 }, { row: row + 1, col }, { row, col: col - 1 }];
  };
  const around = puzzle.layers ? aroundInLayers(puzzle) : aroundFlat;
  const grid = layout.isLine ? gridOfLine(layout) : gridOf(layout, puzzle);
  return [
    { ...named, grid, rows, cols },
    {
      around,
      layerOf,
      ahead: puzzle.layers ? aheadInLayer : ahead,
      turnLeft,
      turnRight,
      same: sameCell,
      distancesFrom: (sources, isOpen) =>
        distancesFrom(inFull(layout, puzzle), sources, isOpen, around),
    },
  ];
}
