// Small changes to a puzzle. Each result may be illegal.
import type { Cell, Size } from "@gridwalk/grid-core";
import {
  cellAt,
  contains,
  endsOf,
  FLOOR,
  faceOf,
  inEachLayer,
  type Layout,
  type Problem,
  type Puzzle,
  positionOf,
  sameCell,
  settled,
  sideOf,
  terrainOf,
  withGoal,
  withNumber,
} from "@gridwalk/problem";
import type { Random } from "./random.js";
import { ACROSS_LAYERS, turned } from "./symmetry.js";

/** Half the edits change cells, which is what most answers rest on. */
const EDITS = ["cells", "cells", "cells", "cells", "place", "number", "turn", "grow"] as const;

/** The puzzle after one random edit. It grows only while its side is below `mostSide`. */
export function edited(problem: Problem, random: Random, puzzle: Puzzle, mostSide = 0): Puzzle {
  const { layout } = problem;
  const anyIndex = (): number => random.between(0, puzzle.cells.length - 1);
  const numbers = Object.keys(puzzle.numbers);
  const edit = random.pick(EDITS);
  if (edit === "turn" && puzzle.layers && random.chance(0.5))
    return turned(problem, puzzle, random.pick(ACROSS_LAYERS));
  if (edit === "turn") return turned(problem, puzzle, random.between(1, 7));
  if (edit === "grow" && sideOf(puzzle) < mostSide) return grown(layout, random, puzzle);
  if (edit === "number" && numbers.length > 0) {
    const name = random.pick(numbers);
    return withNumber(puzzle, name, puzzle.numbers[name]! + random.pick([-1, 1]));
  }
  if (edit === "place" && puzzle.places.length > 0) {
    const index = random.between(0, puzzle.places.length - 1);
    const moved = { ...puzzle.places[index]!, ...cellAt(puzzle, anyIndex()) };
    return settled(layout, { ...puzzle, places: puzzle.places.with(index, moved) });
  }
  if (layout.isLine) {
    // A line has no cells to change.
    const places = puzzle.places.map((at) => ({
      ...at,
      col: Math.abs(at.col + random.between(-2, 2)),
    }));
    return settled(layout, { ...puzzle, places });
  }
  const cells = puzzle.cells.slice();
  for (let left = random.pick([1, 1, 2, 3]); left > 0; left--) {
    const at = anyIndex();
    const anyKind = random.between(0, layout.kinds.length - 1);
    const kind = random.pick([anyKind, cells[anyIndex()]!, layout.wall ?? FLOOR]);
    cells[at] = kind === cells[at] ? (kind === FLOOR ? anyKind : FLOOR) : kind;
  }
  return settled(layout, { ...puzzle, cells });
}

/** The same shape, with a random row and column doubled. */
export function grown(layout: Layout, random: Random, puzzle: Puzzle): Puzzle {
  const size = { rows: faceOf(puzzle).rows + Number(!layout.isLine), cols: puzzle.cols + 1 };
  return stretched(
    layout,
    puzzle,
    size,
    cellAt(puzzle, random.between(0, puzzle.cells.length - 1)),
  );
}

/** The same shape at a larger size, with the row and the column of one cell repeated. */
export function stretched(layout: Layout, puzzle: Puzzle, size: Size, at: Cell): Puzzle {
  return settled(
    layout,
    inEachLayer(puzzle, (layer) => stretchedLayer(layer, size, positionOf(puzzle, at))),
  );
}

function stretchedLayer(puzzle: Puzzle, size: Size, at: Cell): Puzzle {
  const [down, right] = [size.rows - puzzle.rows, size.cols - puzzle.cols];
  const before = (line: number, repeated: number, more: number): number =>
    line <= repeated ? line : Math.max(line - more, repeated);
  const terrain = terrainOf(
    size,
    (row, col) =>
      puzzle.cells[before(row, at.row, down) * puzzle.cols + before(col, at.col, right)]!,
  );
  const places = puzzle.places.map(({ name, row, col }) => ({
    name,
    row: row < at.row ? row : row + down,
    col: col < at.col ? col : col + right,
  }));
  return { ...puzzle, ...terrain, places };
}

/**
 * The puzzle cut so that its goal is a corner, and the same with the goal on each next cell away
 * from the start. A goal must be floor, so only those keep a wall that stood there.
 */
export function cutsNearGoal(layout: Layout, puzzle: Puzzle): Puzzle[] {
  const { start, goal } = endsOf(layout, puzzle);
  if (!start || !goal || puzzle.layers) return [];
  const beyond = [
    { ...goal, row: goal.row + Math.sign(goal.row - start.row) },
    { ...goal, col: goal.col + Math.sign(goal.col - start.col) },
  ].filter((cell) => contains(puzzle, cell) && !sameCell(cell, goal));
  return [goal, ...beyond].map((end) => cutToEnds(withGoal(puzzle, end), start, end));
}

/** The rectangle that has the two ends in its corners. Places outside it are lost. */
function cutToEnds(puzzle: Puzzle, start: Cell, goal: Cell): Puzzle {
  const [top, left] = [Math.min(start.row, goal.row), Math.min(start.col, goal.col)];
  const size = {
    rows: Math.abs(start.row - goal.row) + 1,
    cols: Math.abs(start.col - goal.col) + 1,
  };
  const terrain = terrainOf(
    size,
    (row, col) => puzzle.cells[(top + row) * puzzle.cols + left + col]!,
  );
  const places = puzzle.places
    .map(({ name, row, col }) => ({ name, row: row - top, col: col - left }))
    .filter((place) => contains(size, place));
  return { ...puzzle, ...terrain, places };
}

export function withWalls(layout: Layout, puzzle: Puzzle, walls: Iterable<number>): Puzzle {
  const cells = puzzle.cells.slice();
  for (const at of walls) cells[at] = layout.wall!;
  return { ...puzzle, cells };
}
