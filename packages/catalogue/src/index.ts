import type { Extras } from "@gridwalk/cases";
import { Problem } from "@gridwalk/problem";
import { type Entry, LEVEL_NAMES, LEVELS } from "./entry.js";
import { isNameOf } from "./names.js";
import { CATALOGUE } from "./table.js";

export { CATALOGUE, type Entry, LEVEL_NAMES, LEVELS };

/** The problems that a word names. Two may have one number or one Korean title, so there may be several. */
export function entriesNamed(word: string): Entry[] {
  return CATALOGUE.filter(
    ({ file, judge }) =>
      isNameOf(word, file.name, judge) ||
      word === judge.split(" ")[1] ||
      isTitle(word, file.words.ko.title),
  );
}

/** Nobody remembers a title's blanks and punctuation, and macOS may send its letters in parts. */
function isTitle(word: string, title: string): boolean {
  const letters = (text: string): string => text.normalize().replace(/[\s\p{P}]/gu, "");
  return letters(word) === letters(title);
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
