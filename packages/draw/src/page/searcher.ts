import type { Problem } from "@gridwalk/problem";
import { fieldsOfPiece } from "../fields.js";
import type { Scene } from "../scene.js";
import { statesPerCell } from "../search/arrangement.js";
import type { Searches } from "../search/moment.js";
import { type Spread, spreadOf } from "../search/spread.js";
import { byId, messageOf } from "./dom.js";

/** Past this many states, searching them all waits for a pause in the editing. */
const MOST_STATES_AT_ONCE = 50_000;
const PAUSE_MS = 300;

const SEARCHING = "Searching…";
const TOO_MANY = "This grid has too many states to show. Try a smaller one.";

/** Searches every state of the open case, and again without the field that the reader picks. */
export class Searcher {
  /** The searches, or a sentence that says why there are none. */
  result: Searches | string = SEARCHING;
  readonly #problem: Problem;
  readonly #onResult: () => void;
  readonly #picker = byId<HTMLSelectElement>("left-out");
  #scene!: Scene;
  #timer = 0;

  /** `onResult` is called for a result that comes after `load` has returned. */
  constructor(problem: Problem, onResult: () => void) {
    this.#problem = problem;
    this.#onResult = onResult;
    this.#picker.onchange = () => {
      this.#search(typeof this.result === "string" ? undefined : this.result.full);
      onResult();
    };
  }

  load(scene: Scene): void {
    this.#scene = scene;
    this.#offerFields();
    clearTimeout(this.#timer);
    if (scene.rows * scene.cols * statesPerCell(scene.fields.all) <= MOST_STATES_AT_ONCE) {
      this.#search();
      return;
    }
    this.#report(SEARCHING);
    this.#timer = window.setTimeout(() => {
      this.#search();
      this.#onResult();
    }, PAUSE_MS);
  }

  /** A piece's row and column are left out together. */
  #offerFields(): void {
    const { others, pieces } = this.#scene.fields;
    const picked = this.#picker.value;
    const names = [...others.map(({ name }) => name), ...pieces];
    this.#picker.replaceChildren(
      new Option("none", ""),
      ...names.map((name) => new Option(name, name, false, name === picked)),
    );
    byId("compare").hidden = names.length === 0;
  }

  #search(known?: Spread): void {
    const { puzzle, fields } = this.#scene;
    const picked = this.#picker.value;
    const leftOut = fields.pieces.includes(picked) ? fieldsOfPiece(picked) : [picked];
    try {
      const rules = this.#problem.rules(puzzle);
      const full = known ?? spreadOf(puzzle, rules, fields.all);
      const partial = full && picked ? spreadOf(puzzle, rules, fields.all, leftOut) : undefined;
      this.#report(full ? { full, partial } : TOO_MANY);
    } catch (error) {
      // This search goes on past the goal, where the rules may never have been run.
      this.#report(`The rules fail in a search of every state: ${messageOf(error)}`);
    }
  }

  #report(result: Searches | string): void {
    this.result = result;
    byId("costs").ariaBusy = `${result === SEARCHING}`;
    const { full, partial } = typeof result === "string" ? ({} as Partial<Searches>) : result;
    byId("answers").hidden = !partial;
    if (!full || !partial) return;
    const { theme } = this.#scene;
    const isRight = partial.answer === full.answer;
    byId("full-answer").textContent = theme.headline(full.answer);
    byId("partial-name").textContent = `Without “${this.#picker.value}”`;
    byId("partial-answer").textContent = theme.headline(partial.answer);
    byId("partial-verdict").textContent = isRight ? "right, on this grid" : "wrong";
    byId("answers").classList.toggle("differ", !isRight);
  }
}
