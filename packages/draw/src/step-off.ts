import { ahead, type Size } from "@gridwalk/grid-core";
import { contains, type Step } from "@gridwalk/problem";
import { headingBetween } from "./cells.js";

/** The action of a step that leaves the grid. Rules cannot make one, so the picture adds it. */
export const STEP_OFF = "step off the grid";

/** A route that ends on the border, with one more step. That goes straight on, if it can. */
export function withStepOff(size: Size, route: readonly Step[]): readonly Step[] {
  const last = route.at(-1);
  if (!last) return route;
  const onward = headingBetween(route.at(-2) ?? last, last) ?? 0;
  const outside = [onward, 0, 1, 2, 3]
    .map((heading) => ahead(last, heading))
    .find((cell) => !contains(size, cell));
  if (!outside) return route;
  return [
    ...route,
    { ...outside, action: STEP_OFF, cost: last.cost + 1, state: { ...last.state, ...outside } },
  ];
}
