/** The ids that any problem may have. Each is public, and keeps its meaning in later releases. */
type SharedId =
  // The output, and the loop over the cases
  | "wrong-layout"
  | "last-case-dropped"
  | "case-loop-left"
  | "state-not-reset"
  | "constant-answer"
  // Sizes and limits
  | "overflow"
  | "cost-capped"
  | "fails-at-full-size"
  | "limit-off-by-one"
  | "search-explodes"
  | "search-per-wall"
  // The rules
  | "no-route-mishandled"
  | "false-route"
  | "border-mishandled"
  | "direction-missing"
  | "row-column-swapped"
  | "layers-touch"
  | "ends-adjacent"
  | "start-not-crossed"
  | "goal-not-crossed"
  | "start-cost-dropped"
  | "count-off-by-one"
  | "one-start-only"
  | "wall-as-unreached"
  | "hazard-everywhere"
  // The search
  | "cost-per-state"
  | "state-leaks"
  | "first-arrival-final"
  | "route-shut-out"
  | `seen-ignores-${string}`;

declare const own: unique symbol;

/** The id of a fault that one bundled problem has. No logic may rest on it. */
type OwnId = string & { readonly [own]: true };

export type FaultId = SharedId | OwnId;

export function ownId(id: string): FaultId {
  return id as OwnId;
}

/** The id for a visited array that lacks this part of the state. */
export function seenIgnoresId(part: string): FaultId {
  return `seen-ignores-${part}`;
}

/** The cases that a program with this fault, and no other, must still get right. */
export function sparedBy(id: FaultId | undefined): "lone routes" | "routes" | undefined {
  if (id === "route-shut-out" || narrows(id, "route-shut-out")) return "lone routes";
  return id === "no-route-mishandled" ? "routes" : undefined;
}

/** Whether a program with the first fault always has the second too, which then says less. */
export function narrows(id: FaultId | undefined, other: FaultId | undefined): boolean {
  const isOfSearch = id === "first-arrival-final" || id?.startsWith("seen-ignores-");
  return other === "route-shut-out" && Boolean(isOfSearch);
}
