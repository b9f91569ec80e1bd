import type { Extras } from "@gridwalk/cases";
import { Problem } from "@gridwalk/problem";
import { type Entry, LEVELS } from "./entry.js";
import { isNameOf } from "./names.js";
import { CATALOGUE } from "./table.js";

export { CATALOGUE, type Entry, LEVELS };

/** The problems that a word names. Two judges may use one number, so there may be several. */
export function entriesNamed(word: string): Entry[] {
  return CATALOGUE.filter(
    ({ file, judge }) => isNameOf(word, file.name, judge) || word === judge.split(" ")[1],
  );
}

export function entryNamed(word: string): Entry | undefined {
  const [entry, other] = entriesNamed(word);
  return other ? undefined : entry;
}

export function problemOf({ file, code, tuned }: Entry): Problem {
  return new Problem(file, { path: file.name, code }, tuned);
}

/** A user's own problem has no entry, and so no extras. */
export async function extrasOf(entry: Entry | undefined): Promise<Extras> {
  return { ...(await entry?.extras?.()), hardInputs: entry?.hardInputs };
}
