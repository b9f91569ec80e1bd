// Random cases can nearly all have one dull answer, as when the goal is any cell of the border.
// This part needs no idea of where the goal is: it looks only at the answers.
import { type Answer, type Case, sameAnswer } from "@gridwalk/problem";
import { type CaseMaker, weightOf } from "../case-maker.js";
import { edited } from "../edit.js";
import type { Random } from "../random.js";
import type { Batch } from "./test-file.js";

/** The search stops after so many changes, or so many states. */
const MOST_STEPS = 3000;
const MOST_EFFORT = 3_000_000;

const FIRST_CASES = 12;
const KEPT_FOR_EACH_ANSWER = 24;

/** Small cases whose answer moves with a small change, spread evenly over the answers. */
export function* closeCalls(maker: CaseMaker): Generator<Batch> {
  const { problem, random } = maker;
  const [met, close] = [new Pool(random), new Pool(random)];
  for (let left = FIRST_CASES; left > 0; left--) met.add(maker.anyCase(2, 5));
  for (let step = 0, effort = 0; step < MOST_STEPS && effort < MOST_EFFORT; step++) {
    const before = met.any();
    if (!before) return;
    const after = problem.legalCase(edited(problem, random, before.puzzle));
    effort += weightOf(problem, before.puzzle);
    met.add(after);
    if (after && !sameAnswer(after.answer, before.answer)) close.add(after);
  }
  yield {
    name: "close-calls",
    purpose: "Small cases with many different answers, each of which a small change would move.",
    cases: maker.several(200, 10, () => close.any()),
  };
}

/** A few cases for each answer. A rare answer is drawn as often as a common one. */
class Pool {
  readonly #random: Random;
  readonly #byAnswer = new Map<Answer, Case[]>();

  constructor(random: Random) {
    this.#random = random;
  }

  add(made: Case | undefined): void {
    if (!made) return;
    const kept = this.#byAnswer.get(made.answer) ?? [];
    const isFull = kept.length === KEPT_FOR_EACH_ANSWER;
    kept[isFull ? this.#random.between(0, kept.length - 1) : kept.length] = made;
    this.#byAnswer.set(made.answer, kept);
  }

  any(): Case | undefined {
    if (this.#byAnswer.size === 0) return undefined;
    return this.#random.pick(this.#random.pick([...this.#byAnswer.values()]));
  }
}
