import { buildSuite, type Extras, type Suite } from "@gridwalk/cases";
import { type Entry, extrasOf, problemOf } from "@gridwalk/catalogue";
import { diagnose } from "@gridwalk/diagnosis";
import type { Tester, Trial } from "@gridwalk/judge";
import type { Problem } from "@gridwalk/problem";

/** One problem's suite and diagnosis for one seed, less what is switched off. */
export interface Arena {
  readonly seed: number;
  readonly suite: Suite;
  /** The id that the diagnosis gives a failure, if any. */
  name(tester: Tester, failure: Trial): Promise<string | undefined>;
}

export interface Subject {
  readonly entry: Entry;
  readonly problem: Problem;
  readonly extras: Extras;
  readonly arenas: readonly Arena[];
}

export async function subjectOf(entry: Entry, seeds: readonly number[]): Promise<Subject> {
  const [problem, extras] = [problemOf(entry), await extrasOf(entry)];
  const arenas = seeds.map((seed): Arena => {
    const suite = buildSuite(problem, extras, seed);
    return {
      seed,
      suite,
      async name(tester, failure) {
        return (await diagnose({ tester, failure, seed, extras, suite, onProgress() {} })).fault
          ?.id;
      },
    };
  });
  return { entry, problem, extras, arenas };
}
