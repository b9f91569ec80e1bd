import type { Problem } from "@gridwalk/problem";
import type { Mistake } from "./mistake.js";
import { searchFaults } from "./search-faults.js";
import { surveyOf } from "./survey.js";

/**
 * The mistakes that follow from the rules alone: `seen-ignores-<field>` for each field of the
 * state, and `first-arrival-final` where moves can cost different amounts. Some of their solvers
 * may be right on every input, as when a field is not needed in the marks.
 */
export function derivedMistakes(problem: Problem): Mistake[] {
  const faults = searchFaults(problem);
  const texts = surveyOf(problem).fields.map((field) => ({
    id: `seen-ignores-${field}`,
    does: `The program appears to mark a place as seen whatever the value of "${field}".`,
    why: "The same place with another value is another state, and here the best route needs one that was shut out.",
    fix: `Make "${field}" an index of the marks, beside the row and the column.`,
  }));
  texts.push({
    id: "first-arrival-final",
    does: "The program appears to take the first arrival at a state as the best one.",
    why: "Moves cost different amounts, and here a dearer way gets there first.",
    fix: "Use Dijkstra's algorithm: let a cheaper arrival replace a dearer one, and answer only when the goal leaves the queue.",
  });
  return texts.flatMap((text): Mistake[] => {
    const solvers = faults.flatMap(({ id, solvers }) => (id === text.id ? solvers : []));
    return solvers.length > 0 ? [{ ...text, orderDependent: true, solvers }] : [];
  });
}
