import { Problem } from "@gridwalk/problem";
import type { Entry } from "./entry.js";
import { mirror } from "./mirror/entry.js";
import { monocycle } from "./monocycle/entry.js";
import { isNameOf } from "./names.js";
import { swim } from "./swim/entry.js";

export type { Entry, Extras } from "./entry.js";

export const CATALOGUE: readonly Entry[] = [monocycle, swim, mirror];

export function entryNamed(word: string): Entry | undefined {
  return CATALOGUE.find(({ file, judge }) => isNameOf(word, file.name, judge));
}

export function problemOf({ file, code, tuned }: Entry): Problem {
  return new Problem(file, { path: file.name, code }, tuned);
}
