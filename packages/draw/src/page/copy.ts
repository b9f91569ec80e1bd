import type { Problem, Puzzle } from "@gridwalk/problem";
import { byId, messageOf } from "./dom.js";

/** The box that holds the input as text, and its button. */
export class CopyPanel {
  readonly #box = byId<HTMLTextAreaElement>("input");
  #text = "";
  #warning: (() => string | undefined) | undefined;

  constructor() {
    byId("copy").onclick = () => this.#copy();
  }

  /** `warning` is asked for only when the text is copied. */
  show(text: string, cases: number, warning?: () => string | undefined): void {
    this.#text = text;
    this.#warning = warning;
    this.#box.value = text;
    byId("input-name").textContent =
      cases > 1 ? `All ${cases} cases as judge input` : "This grid as judge input";
    byId("copied").textContent = "";
  }

  async #copy(): Promise<void> {
    let done = "Copied.";
    try {
      await navigator.clipboard.writeText(this.#text);
    } catch {
      // A page served over plain HTTP has no clipboard, and a browser may refuse it.
      this.#box.focus();
      this.#box.select();
      done = "Selected: now copy it.";
    }
    const warning = this.#warning?.();
    byId("copied").textContent = warning ? `${done} ${warning}` : done;
    byId("copied").classList.toggle("warning", warning !== undefined);
  }
}

/** Why the judge would refuse these puzzles, if it would. */
export function refusalOf(problem: Problem, puzzles: readonly Puzzle[]): string | undefined {
  try {
    for (const [index, puzzle] of puzzles.entries()) {
      const breach = problem.breach(puzzle, { given: true });
      const what = puzzles.length > 1 ? `case ${index + 1}` : "it";
      if (breach) return `The judge would refuse ${what}: ${breach.message} (${breach.hint}).`;
    }
    return undefined;
  } catch (error) {
    return `It could not be checked: ${messageOf(error)}`;
  }
}
