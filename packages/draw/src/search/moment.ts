import type { Loss, Reached, SearchRun } from "@gridwalk/faults";

/** The search with every field in its visited array, and perhaps one to compare with it. */
export interface Searches {
  readonly full: SearchRun;
  readonly partial: SearchRun | undefined;
  /** Set where the two give different answers. */
  readonly loss?: Loss | undefined;
}

/** A "lost" state is one that the full search has by now, and the partial one does not. */
export type Standing = "old" | "new" | "lost";

export interface CellState extends Reached {
  readonly standing: Standing;
}

/** The states of one cell, once the search has spread to this cost. */
export function statesAt({ full, partial }: Searches, index: number, now: number): CellState[] {
  const soFar = ({ reached }: SearchRun): Reached[] =>
    (reached[index] ?? []).filter(({ cost }) => cost <= now);
  const held = soFar(partial ?? full);
  const isHeld = new Set(held.map(({ variant }) => variant));
  const lost = partial ? soFar(full).filter(({ variant }) => !isHeld.has(variant)) : [];
  return [
    ...held.map((each): CellState => ({ ...each, standing: each.cost === now ? "new" : "old" })),
    ...lost.map((each): CellState => ({ ...each, standing: "lost" })),
  ];
}

/**
 * One word for a whole cell, or none if no search is there yet. A cell that misses any state is
 * "lost". It is quick, for large grids.
 */
export function standingAt(searches: Searches, index: number, now: number): Standing | undefined {
  const { full, partial = full } = searches;
  const latestIn = ({ reached }: SearchRun): number =>
    reached[index]?.findLastIndex(({ cost }) => cost <= now) ?? -1;
  const latest = latestIn(partial);
  if (latest < latestIn(full)) return "lost";
  if (latest < 0) return undefined;
  return partial.reached[index]![latest]!.cost === now ? "new" : "old";
}

/** The costs at which something happens, in order, until both searches are over. */
export function costsToShow({ full, partial = full }: Searches): number[] {
  const costsOf = ({ counts, answer }: SearchRun): number[] =>
    [...counts.keys()].filter((cost) => cost <= (answer ?? Infinity));
  return [...new Set([...costsOf(full), ...costsOf(partial)])].sort((a, b) => a - b);
}
