import type { Cell } from "@gridwalk/grid-core";
import { type Layout, type Place, type Puzzle, sameCell } from "@gridwalk/problem";
import type { Scene } from "../../scene.js";
import { byId, messageOf, setAvailable } from "../dom.js";
import { type Edited, Edits } from "./edits.js";
import type { History } from "./history.js";
import { bindNumbers } from "./numbers.js";
import { bindPalette, type Tool } from "./palette.js";

/** Changes one more cell. The changes of one stroke are undone as one. */
export type Stroke = (cells: readonly Cell[]) => void;

/** The editing panel, and the changes that it makes to the open case. */
export class Editor {
  readonly tool: () => Tool | undefined;
  readonly #edits: Edits;
  readonly #fillNumbers: (puzzle: Puzzle) => void;
  readonly #onChange: () => void;
  #history!: History;

  /** `onChange` solves and shows the open case, and throws if the rules do. */
  constructor(layout: Layout, scene: Scene, onChange: () => void) {
    this.#edits = new Edits(layout, scene.theme);
    this.#onChange = onChange;
    this.tool = bindPalette(layout, scene);
    this.#fillNumbers = bindNumbers(layout, this.#edits, (edit) => {
      this.#history.beginStroke();
      this.#change(() => this.#try(edit));
    });
    byId("undo").onclick = () => this.undo();
    byId("redo").onclick = () => this.redo();
    byId("reset").onclick = () => this.#change(() => this.#history.reset());
  }

  open(history: History): void {
    this.#history = history;
    this.#change(() => {});
  }

  undo(): void {
    this.#change(() => this.#history.undo());
  }

  redo(): void {
    this.#change(() => this.#history.redo());
  }

  cancelStroke(): void {
    this.#change(() => this.#history.cancelStroke());
  }

  /** The place on a cell that a drag would move. */
  placeAt(cell: Cell): Place | undefined {
    const { places } = this.#history.current;
    return places.findLast((place) => sameCell(place, cell) && this.#edits.canMove(place));
  }

  beginStroke(tool: Tool): Stroke {
    const edits = this.#edits;
    if (tool.does === "paint") return this.#stroke((at, cell) => edits.paint(at, cell, tool.kind));
    if (tool.does === "add") return this.#stroke((at, cell) => edits.add(at, tool.name, cell));
    const { places } = this.#history.current;
    return this.beginDrag(places.filter(({ name }) => name === tool.name)[tool.nth]!);
  }

  /** Places of one name change order as they pass each other, so this one is followed by its cell. */
  beginDrag(place: Place): Stroke {
    let held = place;
    return this.#stroke((puzzle, cell) => {
      const edited = this.#edits.move(puzzle, held, cell);
      if (typeof edited !== "string") held = { name: held.name, ...cell };
      return edited;
    });
  }

  #stroke(edit: (puzzle: Puzzle, cell: Cell) => Edited): Stroke {
    this.#history.beginStroke();
    return (cells) =>
      this.#change(() => {
        for (const cell of cells) this.#try((puzzle) => edit(puzzle, cell));
      });
  }

  #try(edit: (puzzle: Puzzle) => Edited): void {
    const edited = edit(this.#history.current);
    byId("notice").textContent = typeof edited === "string" ? edited : "";
    if (typeof edited !== "string") this.#history.change(edited);
  }

  #change(change: () => void): void {
    const history = this.#history;
    const before = history.current;
    byId("notice").textContent = "";
    change();
    try {
      if (history.current !== before) this.#onChange();
    } catch (error) {
      // Rules need hold only for legal cases, and an edit may make an illegal one.
      history.cancelStroke();
      this.#onChange();
      byId("notice").textContent = `The rules fail after that edit: ${messageOf(error)}`;
    }
    this.#fillNumbers(history.current);
    setAvailable("undo", history.canUndo);
    setAvailable("redo", history.canRedo);
    setAvailable("reset", history.isEdited);
    byId("edited").hidden = !history.isEdited;
  }
}
