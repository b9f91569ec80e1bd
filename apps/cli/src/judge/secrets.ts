// What a teacher's problem file holds that a student must not get.
import type { Counterexample } from "@gridwalk/report";
import type { Opened } from "../problems/open.js";

/** A secret can sit in any constant of such a file. A bundled problem is public. */
export function hasSecrets({ problem, entry }: Omit<Opened, "argument">): boolean {
  return !entry && (problem.tests.length > 0 || problem.hasGenerator);
}

/** Whether a report would show a case of the file's `tests` that the statement does not show. */
export function showsSecretTest(
  { problem, entry }: Opened,
  { cases, smaller }: Counterexample,
): boolean {
  if (entry) return false;
  const casesIn = (inputs: readonly string[]): Set<string> =>
    new Set(
      inputs.flatMap((input) => [...problem.read(input)].map((each) => problem.input([each]))),
    );
  const [tests, samples] = [casesIn(problem.tests), casesIn(problem.samples)];
  return [...cases, ...(smaller?.cases ?? [])]
    .map(({ puzzle }) => problem.input([puzzle]))
    .some((input) => tests.has(input) && !samples.has(input));
}
