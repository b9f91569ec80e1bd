import type { Layout } from "./layout.js";

/** One case, and the edits made to it. */
export class History {
  readonly #original: Layout;
  #current: Layout;
  readonly #earlier: Layout[] = [];
  #strokeIsNew = true;

  constructor(original: Layout) {
    this.#original = original;
    this.#current = original;
  }

  get current(): Layout {
    return this.#current;
  }

  get isEdited(): boolean {
    return this.#current !== this.#original;
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  /** The changes from here to the next call are undone as one. */
  beginStroke(): void {
    this.#strokeIsNew = true;
  }

  change(layout: Layout): void {
    if (layout === this.#current) return;
    if (this.#strokeIsNew) this.#earlier.push(this.#current);
    this.#strokeIsNew = false;
    this.#current = layout;
  }

  /** Goes back to the original, in a way that can itself be undone. */
  reset(): void {
    this.beginStroke();
    this.change(this.#original);
  }

  undo(): void {
    this.#current = this.#earlier.pop() ?? this.#current;
    this.beginStroke();
  }
}
