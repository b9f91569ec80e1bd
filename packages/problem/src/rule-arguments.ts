import { ahead, type Cell, turnLeft, turnRight } from "@gridwalk/grid-core";
import { aroundInLayers, faceOf } from "./layers.js";
import type { Layout } from "./layout.js";
import { remembered } from "./lazy.js";
import { inFull, lineWith } from "./line.js";
import type * as File from "./problem-file.js";
import { type Puzzle, sameCell } from "./puzzle.js";
import { PuzzleGrid } from "./puzzle-grid.js";
import { distancesFrom } from "./whole-search.js";

const gridOfLine = remembered(
  (layout: Layout) => new PuzzleGrid(layout, inFull(layout, lineWith(layout, [], {}))),
);

/** What a problem file's `rules` and `legal` are called with. */
export function argumentsFor(layout: Layout, puzzle: Puzzle): [File.Puzzle, File.Helpers] {
  const { rows, cols } = faceOf(inFull(layout, puzzle));
  const named: Record<string, unknown> = { ...puzzle.numbers };
  if (layout.square) named.side = rows;
  if (layout.layers) named.layers = puzzle.layers ?? 1;
  for (const rule of layout.places) {
    const cells = puzzle.places
      .filter(({ name }) => name === rule.name)
      .map(({ row, col }) => ({ row, col }));
    named[rule.name] = rule.by === "glyph" && rule.isList ? cells : cells[0];
  }
  const layerOf = ({ row }: Cell): number => Math.floor(row / rows);
  const aheadInLayer = (from: Cell, heading: number): Cell => {
    const to = ahead(from, heading);
    return layerOf(to) === layerOf(from) ? to : { ...to, row: -1 };
  };
  const aroundFlat = ({ row, col }: Cell): Cell[] => {
    // Most cells are inside, and a list that is made whole is quicker than one that grows.
    if (row > 0 && col > 0 && row < rows - 1 && col < cols - 1) {
      // biome-ignore format: one line for the four
      return [{ row: row - 1, col }, { row, col: col + 1 }, { row: row + 1, col }, { row, col: col - 1 }];
    }
    const cells: Cell[] = [];
    if (row > 0) cells.push({ row: row - 1, col });
    if (col < cols - 1) cells.push({ row, col: col + 1 });
    if (row < rows - 1) cells.push({ row: row + 1, col });
    if (col > 0) cells.push({ row, col: col - 1 });
    return cells;
  };
  const around = puzzle.layers ? aroundInLayers(puzzle) : aroundFlat;
  const grid = layout.isLine ? gridOfLine(layout) : new PuzzleGrid(layout, puzzle);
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
