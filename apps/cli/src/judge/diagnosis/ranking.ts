import type { Mistake, Model } from "../../data/mistake.js";
import type { Match } from "./match.js";
import type { Statement } from "./witness.js";

/** A model, and on how many of the statements checked so far it differs from the program. */
export interface Standing {
  readonly mistake: Mistake;
  readonly model: Model;
  misses: number;
  checked: number;
}

/** Finds the models that are nearest to the program, and spends little on those that are far. */
export class Ranking {
  readonly #standings: Standing[];
  readonly #match: Match;

  constructor(mistakes: readonly Mistake[], match: Match) {
    this.#match = match;
    this.#standings = mistakes.flatMap((mistake) =>
      mistake.models.map((model) => ({ mistake, model, misses: 0, checked: 0 })),
    );
  }

  /**
   * The nearest model of all, if it has at most `most` misses, then the nearest of each other
   * mistake that is not clearly further off. Later calls may only add to `statements`.
   */
  nearest(statements: readonly Statement[], most: number): Standing[] {
    const found: Standing[] = [];
    for (let level = 0; level <= (found[0] ? 2 * found[0].misses + 1 : most); level++) {
      for (const standing of this.#standings) {
        if (found.some(({ mistake }) => mistake === standing.mistake)) continue;
        while (standing.misses <= level && standing.checked < statements.length) {
          const said = statements[standing.checked++]!;
          if (!this.#match.agrees(standing.mistake, standing.model, said)) standing.misses++;
        }
        if (standing.misses <= level) found.push(standing);
      }
    }
    return found;
  }
}
