import type { Cell } from "@gridwalk/grid-core";
import type { Layout, PlaceRule } from "./layout.js";
import type { Place, Puzzle } from "./puzzle.js";

/** The two ends of a route. Fire's runner has no goal to name, and tomato has neither end. */
export interface Ends<End> {
  readonly start: End | undefined;
  readonly goal: End | undefined;
}

/**
 * A problem file lists the start first, and then the goal. Two doors may share one rule. A mark
 * that a grid may lack, such as a fire, is no end.
 */
export function endRulesOf({ places }: Layout): Ends<PlaceRule> {
  const [first, second] = places.map((rule) => (rule.count[0] > 0 ? rule : undefined));
  if (first?.count[1] === 1) return { start: first, goal: second };
  return { start: first, goal: first?.count[0] === 2 && first.count[1] === 2 ? first : undefined };
}

export function endsOf(layout: Layout, { places }: Puzzle): Ends<Place> {
  const { start, goal } = endRulesOf(layout);
  return { start: start && places[0], goal: goal && places[1] };
}

/** A puzzle that has a goal, with that goal on another cell. It may be illegal. */
export function withGoal(puzzle: Puzzle, { row, col }: Cell): Puzzle {
  return { ...puzzle, places: puzzle.places.with(1, { ...puzzle.places[1]!, row, col }) };
}
