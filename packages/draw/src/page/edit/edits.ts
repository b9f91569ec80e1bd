import type { Cell, Size } from "@gridwalk/grid-core";
import {
  contains,
  FLOOR,
  glyphOfPlace,
  indexAt,
  isFloor,
  type Layout,
  listed,
  onBorder,
  type Place,
  type PlaceRule,
  type Puzzle,
  sameCell,
  settled,
  terrainOf,
} from "@gridwalk/problem";
import type { Theme } from "../../art.js";

/** The puzzle after an edit, the same one if that changes nothing, or why it cannot be made. */
export type Edited = Puzzle | string;

/** The changes that keep a puzzle one that its input format can hold. It may still be illegal. */
export class Edits {
  readonly #layout: Layout;
  readonly #theme: Theme;

  constructor(layout: Layout, theme: Theme) {
    this.#layout = layout;
    this.#theme = theme;
  }

  /** Painting over a place removes it, if the puzzle has one to spare. */
  paint(puzzle: Puzzle, cell: Cell, kind: number): Edited {
    const layout = this.#layout;
    const index = indexAt(puzzle, cell);
    if (layout.walled && onBorder(puzzle, cell) && kind !== layout.wall) {
      return "The border must stay as it is.";
    }
    const covered = puzzle.places.find(
      (place) =>
        sameCell(place, cell) && (glyphOfPlace(layout, place) || !this.#canStand(place, kind)),
    );
    if (!covered && puzzle.cells[index] === kind) return puzzle;
    if (covered && this.#count(puzzle, covered.name) <= this.#ruleOf(covered.name).count[0]) {
      return this.#inTheWay(puzzle, covered);
    }
    const places = puzzle.places.filter((place) => place !== covered);
    return { ...puzzle, cells: puzzle.cells.with(index, kind), places };
  }

  move(puzzle: Puzzle, from: Place, to: Cell): Edited {
    const place = puzzle.places.find((each) => each.name === from.name && sameCell(each, from));
    if (!place || sameCell(place, to)) return puzzle;
    if (!this.canMove(place)) return `${this.#letter(puzzle, place)} is always in its corner.`;
    return this.#put(puzzle, place, to);
  }

  add(puzzle: Puzzle, name: string, cell: Cell): Edited {
    if (puzzle.places.some((each) => each.name === name && sameCell(each, cell))) return puzzle;
    const [, most] = this.#ruleOf(name).count;
    if (this.#count(puzzle, name) >= most) return `The grid may hold only ${most} of those.`;
    return this.#put(puzzle, { name, ...cell }, cell);
  }

  /** Adds floor, or cuts cells, at the bottom and on the right. A place to spare goes with its cell. */
  resize(puzzle: Puzzle, size: Size): Edited {
    const { walled } = this.#layout;
    const isInside = (grid: Size, cell: Cell): boolean =>
      contains(grid, cell) && !(walled && onBorder(grid, cell));
    const isKept = (place: Place): boolean => !this.canMove(place) || isInside(size, place);
    const kept = { ...puzzle, places: puzzle.places.filter(isKept) };
    const lost = puzzle.places.find((place) => !isKept(place) && this.#isShortOf(kept, place.name));
    if (lost) return `${this.#letter(puzzle, lost)} would be cut off. Move it first.`;
    const terrain = terrainOf(size, (row, col) =>
      isInside(puzzle, { row, col }) ? puzzle.cells[indexAt(puzzle, { row, col })]! : FLOOR,
    );
    return settled(this.#layout, { ...kept, ...terrain });
  }

  canMove({ name }: Place): boolean {
    return this.#ruleOf(name).by !== "corner";
  }

  /** Whether it is one of a varying number, as a fire is. The tools treat it as a kind of cell. */
  comesAndGoes({ name }: Place): boolean {
    const [least, most] = this.#ruleOf(name).count;
    return least < most;
  }

  #isShortOf({ places }: Puzzle, name: string): boolean {
    const [least] = this.#ruleOf(name).count;
    return least > 0 && places.filter((place) => place.name === name).length < least;
  }

  #put(puzzle: Puzzle, place: Place, { row, col }: Cell): Edited {
    const layout = this.#layout;
    const others = puzzle.places.filter((each) => each !== place);
    const sharer = others.find(
      (each) => sameCell(each, { row, col }) && glyphOfPlace(layout, each),
    );
    if (sharer && glyphOfPlace(layout, place)) return this.#inTheWay(puzzle, sharer);
    if (!this.#canStand(place, puzzle.cells[indexAt(puzzle, { row, col })]!)) {
      const kinds = layout.kinds.filter((_, kind) => this.#canStand(place, kind));
      const names = new Set(kinds.map(({ glyph }) => this.#theme.kinds[glyph]!.name));
      return `${this.#letter(puzzle, place)} can only stand on a cell that is ${listed([...names], "or")}.`;
    }
    return settled(layout, { ...puzzle, places: [...others, { name: place.name, row, col }] });
  }

  /** A place that is a character hides its cell, which must then be floor. */
  #canStand({ name }: Place, kind: number): boolean {
    const { by, on } = this.#ruleOf(name);
    return by === "glyph"
      ? isFloor(this.#layout, kind)
      : on.includes(this.#layout.kinds[kind]!.name);
  }

  #inTheWay(puzzle: Puzzle, place: Place): string {
    const advice = this.canMove(place) ? " Move it first." : "";
    return `${this.#letter(puzzle, place)} is on that cell.${advice}`;
  }

  #letter({ places }: Puzzle, place: Place): string {
    return this.#theme.place(place, places.indexOf(place)).letter;
  }

  #count({ places }: Puzzle, name: string): number {
    return places.filter((place) => place.name === name).length;
  }

  #ruleOf(name: string): PlaceRule {
    return this.#layout.places.find((rule) => rule.name === name)!;
  }
}
