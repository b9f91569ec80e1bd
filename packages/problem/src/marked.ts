// A grid may hold a million marks. As objects they take longer to make than the search takes to run,
// so a puzzle that is read keeps them as numbers until somebody asks for its places.
import type { Cell, Size } from "@gridwalk/grid-core";
import { cellAt, indexAt, type Place, type Puzzle } from "./puzzle.js";

/** For each name, in the layout's order, the indices of the cells that have its mark, in reading order. */
export type Marked = ReadonlyMap<string, readonly number[]>;

const asRead = new WeakMap<Puzzle, Marked>();

/** A puzzle that has no places but its marks. */
export function withMarked(rest: Omit<Puzzle, "places">, marked: Marked): Puzzle {
  let places: Place[] | undefined;
  const puzzle: Puzzle = {
    ...rest,
    get places(): Place[] {
      places ??= placesOf(rest, marked);
      return places;
    },
  };
  asRead.set(puzzle, marked);
  return puzzle;
}

export function placesOf(size: Size, marked: Marked): Place[] {
  return [...marked].flatMap(([name, indices]) =>
    cellsAt(size, indices).map(({ row, col }) => ({ name, row, col })),
  );
}

/** The index of each cell where a place of this name stands. */
export function indicesOf(puzzle: Puzzle, name: string): readonly number[] {
  return (
    asRead.get(puzzle)?.get(name) ??
    puzzle.places.filter((place) => place.name === name).map((place) => indexAt(puzzle, place))
  );
}

export function cellsAt(size: Size, indices: readonly number[]): Cell[] {
  return indices.map((index) => cellAt(size, index));
}
