import type { Mistake } from "../data/mistake.js";
import type { Random } from "../data/random.js";
import type { Test } from "./tests/test.js";

/** What a problem brings to its package, beyond its test data and mistakes. */
export interface Kit {
  /**
   * A folder laid out as the package is, with problem.yaml, the statement, the validator, the
   * submissions and the samples' inputs. Each file is copied, and each input gains its answer.
   */
  readonly assets: string;
  /** Tests that only someone who knows the problem would think of, the best first. */
  tests?(random: Random, mistakes: readonly Mistake[]): Test[];
}
