import { cellName, type Puzzle } from "@gridwalk/problem";

/** One case, and the edits made to it. */
export class History {
  readonly #original: Puzzle;
  #current: Puzzle;
  readonly #earlier: Puzzle[] = [];
  #later: Puzzle[] = [];
  /** Set once a stroke has changed something: what could be redone before it. */
  #laterBeforeStroke: Puzzle[] | undefined;

  constructor(original: Puzzle) {
    this.#original = original;
    this.#current = original;
  }

  get current(): Puzzle {
    return this.#current;
  }

  get isEdited(): boolean {
    return this.#current !== this.#original;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  get canRedo(): boolean {
    return this.#later.length > 0;
  }

  /** The changes from here to the next call are undone as one. */
  beginStroke(): void {
    this.#laterBeforeStroke = undefined;
  }

  /** What counts is the result: a place that is dragged away and back has not been edited. */
  change(puzzle: Puzzle): void {
    if (isSame(puzzle, this.#current)) return;
    if (this.#laterBeforeStroke && isSame(puzzle, this.#earlier.at(-1)!)) {
      this.cancelStroke();
      return;
    }
    if (!this.#laterBeforeStroke) {
      this.#earlier.push(this.#current);
      this.#laterBeforeStroke = this.#later;
      this.#later = [];
    }
    this.#current = isSame(puzzle, this.#original) ? this.#original : puzzle;
  }

  /** Takes the stroke back as if it had never been made. */
  cancelStroke(): void {
    if (!this.#laterBeforeStroke) return;
    this.#current = this.#earlier.pop()!;
    this.#later = this.#laterBeforeStroke;
    this.beginStroke();
  }

  /** Goes back to the original, in a way that can itself be undone. */
  reset(): void {
    this.beginStroke();
    this.change(this.#original);
  }

  undo(): void {
    this.#move(this.#earlier, this.#later);
  }

  redo(): void {
    this.#move(this.#later, this.#earlier);
  }

  #move(from: Puzzle[], to: Puzzle[]): void {
    this.beginStroke();
    if (from.length === 0) return;
    to.push(this.#current);
    this.#current = from.pop()!;
  }
}

function isSame(a: Puzzle, b: Puzzle): boolean {
  const allButCells = ({ rows, cols, layers, places, numbers }: Puzzle): string =>
    JSON.stringify([
      rows,
      cols,
      layers,
      places.map((place) => cellName(place)),
      places.map(({ name }) => name),
      numbers,
    ]);
  return allButCells(a) === allButCells(b) && a.cells.every((kind, at) => kind === b.cells[at]);
}
