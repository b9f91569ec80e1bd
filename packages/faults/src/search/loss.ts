import type { Size } from "@gridwalk/grid-core";
import {
  type Field,
  type Fields,
  indexAt,
  rounded,
  type Step,
  valuesOf,
  variantOf,
} from "@gridwalk/problem";
import type { Reached, SearchRun } from "./search-run.js";

/** A state of the best route that a search drops, and the arrival that has set its flag. */
export interface Loss {
  readonly lost: Step;
  readonly earlier: Step;
}

/**
 * Where a search whose visited array lacks the fields `leftOut` loses the best route for good. It
 * may lose a state sooner and come back to the route by an equal way, which does no harm.
 */
export function lossOf(
  solved: Size & { readonly steps: readonly Step[]; readonly fields: Fields },
  { reached }: SearchRun,
  leftOut: readonly Field[],
): Loss | undefined {
  const { steps } = solved;
  const { all } = solved.fields;
  const arrivalsAt = (step: Step): readonly Reached[] => reached[indexAt(solved, step)] ?? [];
  const isHeld = (step: Step): boolean =>
    arrivalsAt(step).some(
      ({ variant, cost }) => variant === variantOf(all, step.state) && cost <= rounded(step.cost),
    );
  const lost = steps[steps.findLastIndex(isHeld) + 1];
  if (!lost) return undefined;
  const kept = all.filter((field) => leftOut.every(({ name }) => name !== field.name));
  const first = arrivalsAt(lost).find(
    ({ variant }) => variantOf(kept, valuesOf(all, variant)) === variantOf(kept, lost.state),
  );
  if (!first) return undefined;
  const state = { ...lost.state, ...valuesOf(all, first.variant) };
  return { lost, earlier: { ...lost, action: "", cost: first.cost, state } };
}
