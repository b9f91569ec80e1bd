import type { FaultId } from "../../packages/faults/src/index.js";
import type { Runner } from "../../packages/judge/src/runner.js";
import type { Case, Problem, Range } from "../../packages/problem/src/index.js";

/** The switches that give a problem's program one form of a bug. */
export interface Form {
  readonly mostCells?: number;
}

type Row = readonly [
  name: string,
  id: FaultId | null,
  forms: readonly Form[],
  words?: RegExp,
  start?: { readonly sides?: Range; readonly input?: string },
];

interface Slip {
  readonly file: string;
  readonly ids: readonly string[];
  readonly orElse?: readonly (string | null)[];
}

export const BUGS: Readonly<Record<string, readonly Row[]>>;
export const RARE_BUGS: typeof BUGS;
export const SLIPS: readonly Slip[];
export function fails(problem: Problem, form: Form, cases: readonly Case[]): boolean;
export function programOf(problem: Problem, form: Form): Runner;
export function textOf(slip: Slip, sources: URL): string;
