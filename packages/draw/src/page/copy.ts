import { inLanguage, type Problem, type Puzzle } from "@gridwalk/problem";
import { byId, messageOf } from "./dom.js";
import { pageLanguage, say } from "./language.js";

/** The box that holds the input as text, and its button. */
export class CopyPanel {
  readonly #box = byId<HTMLTextAreaElement>("input");
  readonly #isArgument: boolean;
  #text = "";
  #warning: (() => string | undefined) | undefined;

  /** `isArgument` is set where a program is a function, which gets the grid and reads no input. */
  constructor(isArgument: boolean) {
    this.#isArgument = isArgument;
    byId("copy").onclick = () => this.#copy();
  }

  /** `warning` is asked for only when the text is copied. */
  show(text: string, cases: number, warning?: () => string | undefined): void {
    this.#text = text;
    this.#warning = warning;
    this.#box.value = text;
    byId("input-name").textContent = say(
      this.#isArgument
        ? { en: "This grid as the argument of solution", ko: "solution 함수에 넘길 인자" }
        : cases > 1
          ? { en: `All ${cases} cases as judge input`, ko: `케이스 ${cases}개 전체의 입력` }
          : { en: "This grid as judge input", ko: "이 격자의 입력" },
    );
    byId("copied").textContent = "";
  }

  async #copy(): Promise<void> {
    let done = say({ en: "Copied.", ko: "복사했습니다." });
    try {
      await navigator.clipboard.writeText(this.#text);
    } catch {
      // A page served over plain HTTP has no clipboard, and a browser may refuse it.
      this.#box.focus();
      this.#box.select();
      done = say({ en: "Selected: now copy it.", ko: "선택해 두었습니다. 직접 복사해 주세요." });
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
      if (!breach) continue;
      const { message, hint } = inLanguage(breach, pageLanguage());
      const isOne = puzzles.length === 1;
      return say({
        en: `The judge would refuse ${isOne ? "it" : `case ${index + 1}`}: ${message} (${hint}).`,
        ko: `${isOne ? "이 입력은" : `${index + 1}번 케이스는`} 문제의 조건에 맞지 않습니다: ${message} (${hint}).`,
      });
    }
    return undefined;
  } catch (error) {
    return say({
      en: `It could not be checked: ${messageOf(error)}`,
      ko: `조건에 맞는지 확인하지 못했습니다: ${messageOf(error)}`,
    });
  }
}
