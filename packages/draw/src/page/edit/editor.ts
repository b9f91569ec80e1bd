import type { Cell } from "@gridwalk/grid-core";
import { type Place, type Problem, type Puzzle, sameCell } from "@gridwalk/problem";
import { chartOf } from "../../chart.js";
import type { Scene } from "../../scene.js";
import { byId, holdingStill, messageOf, setAvailable } from "../dom.js";
import { say } from "../language.js";
import { type Edited, Edits, isRefusal } from "./edits.js";
import type { History } from "./history.js";
import { NumberBoxes } from "./numbers.js";
import { bindPalette, type Tool } from "./palette.js";

/** Changes one more cell. The changes of one stroke are undone as one. */
export type Stroke = (cells: readonly Cell[]) => void;

/** The element that an edit comes from, and that the edit must not move on the screen. */
type Source = "board" | "editor";

/** The editing panel, and the changes that it makes to the open case. */
export class Editor {
  readonly tool: () => Tool | undefined;
  readonly #edits: Edits;
  readonly #numbers: NumberBoxes;
  readonly #onChange: () => void;
  #history!: History;
  /** The places that the chosen tool leaves alone. Their order changes as its own passes them. */
  #bystanders: readonly Place[] = [];

  /** `onChange` solves and shows the open case, and throws if the rules do. */
  constructor(problem: Problem, scene: Scene, onChange: () => void) {
    this.#edits = new Edits(problem.layout, scene.theme);
    this.#onChange = onChange;
    this.tool = bindPalette(problem.layout, scene);
    // The points that a line shows change with its route, so its places are typed and not dragged.
    if (problem.layout.isLine) byId("tools").style.display = "none";
    this.#numbers = new NumberBoxes(problem, scene.source, this.#edits, (edit) => {
      this.#history.beginStroke();
      this.#changeFrom("editor", () => this.#try(edit));
    });
    byId("tools").addEventListener("change", () => {
      this.#bystanders = [];
    });
    byId("undo").onclick = () => this.undo("editor");
    byId("redo").onclick = () => this.redo("editor");
    byId("reset").onclick = () => this.#changeFrom("editor", () => this.#history.reset());
  }

  open(history: History): void {
    this.#history = history;
    this.#bystanders = [];
    this.#change(() => {});
  }

  /** Takes back what is being typed, or else the last edit. */
  undo(source: Source = "board"): void {
    if (this.#numbers.typing) this.#numbers.fill(this.#history.current);
    else this.#changeFrom(source, () => this.#history.undo());
  }

  redo(source: Source = "board"): void {
    if (!this.#numbers.typing) this.#changeFrom(source, () => this.#history.redo());
  }

  /**
   * Enters a number that is being typed, which a stroke would overwrite. False if it is refused.
   * A new size moves the cells, so look for the one under the pointer only after this.
   */
  finishTyping(): boolean {
    this.#notify("");
    this.#numbers.typing?.blur();
    return byId("notice").textContent === "";
  }

  cancelStroke(): void {
    this.#changeFrom("board", () => this.#history.cancelStroke());
  }

  /** The place that a drag from a cell would move. Without one, the drag uses the tool. */
  placeAt(shown: Cell): Place | undefined {
    const cell = this.#realCell(shown);
    if (!cell) return undefined;
    const [tool, edits, puzzle] = [this.tool(), this.#edits, this.#history.current];
    const places = puzzle.places.filter((place) => sameCell(place, cell));
    if (!tool) return places.findLast((place) => edits.canMove(place)) ?? places[0];
    const movable = places.filter((place) => edits.canMove(place));
    if (tool.does === "move")
      return movable.find(({ name }) => name === tool.name) ?? movable.at(-1);
    return movable.findLast((place) => !edits.comesAndGoes(place));
  }

  beginStroke(tool: Tool): Stroke {
    const edits = this.#edits;
    if (tool.does === "paint") return this.#stroke((at, cell) => edits.paint(at, cell, tool.kind));
    if (tool.does === "add") return this.#stroke((at, cell) => edits.add(at, tool.name, cell));
    const alike = this.#history.current.places.filter(({ name }) => name === tool.name);
    const own = alike.filter((place) => !this.#bystanders.some((other) => sameCell(other, place)));
    const place = own.length === 1 ? own[0]! : alike[tool.nth]!;
    this.#bystanders = alike.filter((other) => other !== place);
    return this.beginDrag(place);
  }

  /** Places of one name change order as they pass each other, so this one is followed by its cell. */
  beginDrag(place: Place): Stroke {
    let held = place;
    return this.#stroke((puzzle, cell) => {
      const edited = this.#edits.move(puzzle, held, cell);
      if (!isRefusal(edited)) held = { name: held.name, ...cell };
      return edited;
    });
  }

  #stroke(edit: (puzzle: Puzzle, cell: Cell) => Edited): Stroke {
    this.#history.beginStroke();
    return (cells) =>
      this.#changeFrom("board", () => {
        for (const cell of cells.flatMap((shown) => this.#realCell(shown) ?? []))
          this.#try((puzzle) => edit(puzzle, cell));
      });
  }

  #realCell(shown: Cell): Cell | undefined {
    const { current } = this.#history;
    return current.isLine ? undefined : chartOf(current).real(shown);
  }

  #try(edit: (puzzle: Puzzle) => Edited): void {
    const edited = edit(this.#history.current);
    this.#notify(isRefusal(edited) ? say(edited) : "");
    if (!isRefusal(edited)) this.#history.change(edited);
  }

  #notify(refusal: string): void {
    byId("notice").textContent = refusal;
  }

  #changeFrom(source: Source, change: () => void): void {
    // On a phone the grid sticks to the top, so the page can scroll under it to hold the tools too.
    holdingStill(source, () => holdingStill("editor", () => this.#change(change)));
  }

  #change(change: () => void): void {
    const history = this.#history;
    const before = history.current;
    this.#notify("");
    change();
    try {
      if (history.current !== before) this.#onChange();
    } catch (error) {
      // Rules need hold only for legal cases, and an edit may make an illegal one.
      history.cancelStroke();
      this.#onChange();
      this.#notify(
        say({
          en: `The rules fail after that edit: ${messageOf(error)}`,
          ko: `그렇게 고치면 문제의 규칙에서 오류가 납니다: ${messageOf(error)}`,
        }),
      );
    }
    this.#numbers.fill(history.current);
    setAvailable("undo", history.canUndo);
    setAvailable("redo", history.canRedo);
    setAvailable("reset", history.isEdited);
    byId("edited").hidden = !history.isEdited;
  }
}
