import { buildSuite, partsOf, type Suite } from "@gridwalk/cases";
import { CATALOGUE, type Entry, extrasOf, problemOf } from "@gridwalk/catalogue";
import { diagnose, EXPERIMENTS } from "@gridwalk/diagnosis";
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
  readonly arenas: readonly Arena[];
  /** Where a part is switched off, the suites that have it. They show which mutants are wrong. */
  readonly whole: readonly Suite[];
}

export async function subjectOf(
  entry: Entry,
  seeds: readonly number[],
  without: readonly string[],
): Promise<Subject> {
  const [problem, extras] = [problemOf(entry), await extrasOf(entry)];
  const parts = partsOf(problem, extras).filter(({ name }) => !without.includes(name));
  const experiments = EXPERIMENTS.filter(([name]) => !without.includes(name));
  const arenas = seeds.map((seed): Arena => {
    const suite = buildSuite(problem, extras, seed, { parts });
    return {
      seed,
      suite,
      async name(tester, failure) {
        return (
          await diagnose({ tester, failure, seed, extras, suite, experiments, onProgress() {} })
        ).fault?.id;
      },
    };
  });
  const whole =
    parts.length < partsOf(problem, extras).length
      ? seeds.map((seed) => buildSuite(problem, extras, seed))
      : [];
  return { entry, problem, arenas, whole };
}

/** The names that `--without` takes. */
export function switches(): string[] {
  const parts = partsOf(problemOf(CATALOGUE[0]!), {});
  return [...parts.map(({ name }) => name), ...EXPERIMENTS.map(([name]) => name)];
}
