import type { Size } from "@gridwalk/grid-core";
import { sizeName } from "@gridwalk/problem";
import type { Numbering } from "../html/data.js";
import { byId } from "./dom.js";
import { say } from "./language.js";

const FAILS = { en: " (fails)", ko: " (반례)" };

/** The list of cases, each with its size and its answer. */
export class Chooser {
  readonly #select = byId<HTMLSelectElement>("case");
  readonly #numbering: Numbering | undefined;
  #failing: HTMLOptionElement | undefined;

  constructor(count: number, open: (index: number) => void, numbering?: Numbering) {
    this.#numbering = numbering;
    const options = document.createDocumentFragment();
    for (let index = 0; index < count; index++) options.append(new Option());
    this.#select.append(options);
    this.#select.onchange = () => open(this.#select.selectedIndex);
    byId("chooser").hidden = count === 1;
  }

  select(index: number): void {
    this.#select.selectedIndex = index;
  }

  /** Names each case from `first` on. */
  name(first: number, cases: readonly (Size & { readonly answer: string })[]): void {
    const { options } = this.#select;
    const { numbers = [], total = options.length } = this.#numbering ?? {};
    for (const [at, each] of cases.entries()) {
      const number = numbers[first + at] ?? first + at + 1;
      const which = say({ en: `${number} of ${total}`, ko: `${number}/${total}` });
      options[first + at]!.text = `${which} (${sizeName(each)}): ${each.answer}`;
    }
  }

  /** Says which case the program fails on, or that none is known to. */
  markFailing(index: number | null): void {
    if (this.#failing) this.#failing.text = this.#failing.text.replace(say(FAILS), "");
    this.#failing = index === null ? undefined : this.#select.options[index];
    if (this.#failing) this.#failing.text += say(FAILS);
  }
}
