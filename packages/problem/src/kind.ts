import type { Problem } from "./problem.js";
import type { Case } from "./puzzle.js";

/**
 * What a problem asks for:
 * - "route": the cost of one route, or null if there is none;
 * - "number": one number that comes from the whole search, or null;
 * - "table": a text with a number for each cell.
 */
export type ProblemKind = "route" | "number" | "table";

/** The kind that these cases show. A table problem may answer null on some, so more are better. */
export function kindOf(problem: Problem, cases: readonly Case[]): ProblemKind {
  if (cases.some(({ answer }) => typeof answer === "string")) return "table";
  return cases.some(({ puzzle }) => problem.rules(puzzle).answer) ? "number" : "route";
}
