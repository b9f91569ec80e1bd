import type { Mistake, Model } from "../../data/mistake.js";
import type { Answer } from "../../problems/problem.js";
import { isRight, type Statement } from "./witness.js";

/** Compares what a program said with what the models say. */
export class Match {
  readonly #surrender: Answer;
  readonly #explained = new Map<Statement, Record<string, boolean>>();

  /** `surrender` is the program's reply where it finds no route: its "infinity", 0 or a crash. */
  constructor(surrender: Answer) {
    this.#surrender = surrender;
  }

  gaveUp(reply: Answer): boolean {
    return reply === null || Object.is(reply, this.#surrender);
  }

  /** Whether the statement leaves this model of the mistake standing. */
  agrees(mistake: Mistake, model: Model, { probe, reply }: Statement): boolean {
    if (mistake.blindOn?.(probe.puzzle)) return true;
    const answer = model.answer(probe.puzzle);
    return answer === null ? this.gaveUp(reply) : answer === reply;
  }

  /** Whether some model of the mistake gives this very wrong reply. */
  explains(mistake: Mistake, said: Statement): boolean {
    const known = this.#explained.get(said) ?? {};
    this.#explained.set(said, known);
    known[mistake.id] ??=
      !isRight(said) && mistake.models.some((model) => this.agrees(mistake, model, said));
    return known[mistake.id]!;
  }

  /**
   * An order of moves that no model has still shows a pattern: its wrong replies are never too low,
   * and nine in ten of them are ones that some other order gives.
   */
  fitsPattern(mistake: Mistake, wrong: readonly Statement[]): boolean {
    const tooHigh = ({ probe, reply }: Statement): boolean =>
      this.gaveUp(reply) || reply! > (probe.answer ?? Infinity);
    if (!mistake.orderDependent || !wrong.every(tooHigh)) return false;
    let spare = wrong.length / 10;
    return wrong.every((said) => this.explains(mistake, said) || --spare >= 0);
  }
}
