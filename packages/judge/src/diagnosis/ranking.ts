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

/** Past this many misses, only the FINALISTS of each mistake that lasted longest are followed. */
const HEAT_MISSES = 2;
const FINALISTS = 24;

/** Finds the models that are nearest to the program, and spends little on those that are far. */
export class Ranking {
  readonly #standings: Standing[][];
  readonly #match: Match;

  constructor(mistakes: readonly Mistake[], match: Match) {
    this.#match = match;
    this.#standings = mistakes.map((mistake) =>
      mistake.models.map((model) => ({ mistake, model, misses: 0, checked: 0 })),
    );
  }

  /**
   * The nearest model of all, if it has at most `most` misses, then the nearest of each other
   * mistake that is not clearly further off. Later calls may only add to `statements`.
   */
  nearest(statements: readonly Statement[], most: number): Standing[] {
    const found: Standing[] = [];
    let fields = this.#standings;
    for (let level = 0; level <= (found[0] ? 2 * found[0].misses + 1 : most); level++) {
      if (level === HEAT_MISSES + 1) {
        fields = fields.map((all) =>
          all.toSorted((a, b) => b.checked - a.checked).slice(0, FINALISTS),
        );
      }
      fields = fields.filter((field) => {
        const near = field.find((standing) => this.#lasts(standing, statements, level));
        if (near) found.push(near);
        return !near;
      });
    }
    return found;
  }

  /** Whether the model gets through the statements with no more misses than allowed. */
  #lasts(standing: Standing, statements: readonly Statement[], allowed: number): boolean {
    while (standing.misses <= allowed && standing.checked < statements.length) {
      const said = statements[standing.checked++]!;
      if (!this.#match.agrees(standing.mistake, standing.model, said)) standing.misses++;
    }
    return standing.misses <= allowed;
  }
}
