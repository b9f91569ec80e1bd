import type { Size } from "@gridwalk/grid-core";
import type { Problem, Puzzle } from "@gridwalk/problem";
import type { Random } from "../random.js";
import { innerSize, puzzleFrom } from "./from-plan.js";
import type { Plan } from "./plan.js";

/** A kind of input. A puzzle that turns out illegal is thrown away, and another is generated. */
export interface Family {
  readonly name: string;
  readonly summary: string;
  /** The end of the judge's range of sizes that the family keeps to, unless given a size. */
  readonly extreme?: "smallest" | "largest";
  /** Set where the family's cases must have no route. */
  readonly routeless?: true;
  /** Set where its puzzles must be taken as they come, with their own size and numbers. */
  readonly isFinal?: true;
  /** A puzzle of this size, which may come out on its side. `numbers`, if given, will replace its own. */
  generate(random: Random, size: Size, problem: Problem, numbers?: Puzzle["numbers"]): Puzzle;
}

export type Families = readonly Family[];

/** A family's `generate`, from a function that needs to know nothing of the problem. */
export function planned(plan: (random: Random, size: Size) => Plan): Family["generate"] {
  return (random, size, { layout }) =>
    puzzleFrom(layout, random, plan(random, innerSize(layout, size)));
}
