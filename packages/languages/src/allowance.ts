import type { Limits } from "@gridwalk/judge";

/** A problem's limits, before any language's allowance. */
export interface JudgeLimits extends Limits {
  /** Where the problem was set, as in "BOJ 2206". */
  readonly judge?: string | undefined;
}

/** What a runtime gets for itself, where the judge's own figure is not known. */
const RUNTIME_MEGABYTES = 64;

/** That judge gives every language the same time, and has no PyPy. */
export function isProgrammers({ judge }: JudgeLimits): boolean {
  return judge?.startsWith("Programmers ") ?? false;
}

/** The allowance for a language with a runtime. `onBaekjoon` is the memory that that judge adds. */
export function managed(limits: JudgeLimits, seconds: number, onBaekjoon: number): Limits {
  const runtime = limits.judge?.startsWith("BOJ ") ? onBaekjoon : RUNTIME_MEGABYTES;
  return {
    seconds: isProgrammers(limits) ? limits.seconds : seconds,
    megabytes: limits.megabytes * 2 + runtime,
  };
}

/** The allowance for an interpreted language. */
export function interpreted(limits: JudgeLimits, onBaekjoon = RUNTIME_MEGABYTES): Limits {
  return managed(limits, limits.seconds * 3 + 2, onBaekjoon);
}

/** PyPy needs more memory than CPython. This is what Baekjoon gave it; the time is the same. */
export function pypyMegabytes({ megabytes }: Limits): number {
  return megabytes * 2 + 128;
}
