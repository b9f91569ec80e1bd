import type { Size } from "../grid.js";
import { borrowTree, Exploration, PAUSED } from "./exploration.js";
import { checkedAmount } from "./numbers.js";
import type { Goal, Path, Rules } from "./rules.js";

/**
 * A least-cost route from any start to any goal, or null if there is none.
 * Memory is linear in the states reached. Time is linear in the moves tried while costs are whole
 * numbers below 256, and gains a logarithm otherwise. Throws a RangeError for a negative or NaN
 * cost, a field out of its range, a start off the grid, more than 2^53 states declared, or more
 * than `maxStates` reached.
 */
export function search<Field extends string = never>(
  grid: Size,
  rules: Rules<Field> & NoInfer<Goal<Field>>,
): Path<Field> | null {
  const exploration = new Exploration(grid, rules, rules, borrowTree());
  const path = exploration.pathTo(exploration.run(Infinity));
  exploration.close();
  return path;
}

/** A search that runs a little at a time. */
export interface Search<Field extends string = never> {
  /**
   * Tries the moves from at most this many states, and says whether the search is over.
   * Once the rules have thrown an error, every later call throws it again.
   */
  run(maxExpansions: number): boolean;
  /** The least-cost route, or null while none is found. */
  readonly path: Path<Field> | null;
  /**
   * The route to the state with the least estimate so far, and `path` once that is found.
   * It is null only if there are no starts.
   */
  readonly closest: Path<Field> | null;
}

/** Begins what `search` does, and leaves the rest to `run`. It costs and refuses the same. */
export function startSearch<Field extends string = never>(
  grid: Size,
  rules: Rules<Field> & NoInfer<Goal<Field>>,
): Search<Field> {
  let exploration: Exploration<Field> | undefined;
  exploration = new Exploration(grid, rules, rules, borrowTree());
  let path: Path<Field> | null = null;
  let closest: Path<Field> | null = null;
  let isRunning = false;
  let failure: { error: unknown } | undefined;
  return {
    run(maxExpansions: number): boolean {
      checkedAmount("maxExpansions", maxExpansions);
      if (failure) throw failure.error;
      if (isRunning) throw new Error("a search cannot be run from inside its own rules");
      if (!exploration) return true;
      isRunning = true;
      try {
        const found = exploration.run(maxExpansions);
        if (found === PAUSED) return false;
        path = exploration.pathTo(found);
        closest = path ?? exploration.pathToClosest();
        exploration.close();
        exploration = undefined;
        return true;
      } catch (error) {
        // A state is left with only some of its moves tried, so going on could miss the best route.
        failure = { error };
        throw error;
      } finally {
        isRunning = false;
      }
    },
    get path(): Path<Field> | null {
      return path;
    },
    get closest(): Path<Field> | null {
      return exploration ? exploration.pathToClosest() : closest;
    },
  };
}
