import { Problem } from "@gridwalk/problem";
import type { Entry } from "./entry.js";
import { kWalls } from "./k-walls/entry.js";
import { keys } from "./keys/entry.js";
import { laser } from "./laser/entry.js";
import { marbles } from "./marbles/entry.js";
import { mirror } from "./mirror/entry.js";
import { monkey } from "./monkey/entry.js";
import { monocycle } from "./monocycle/entry.js";
import { isNameOf } from "./names.js";
import { oneWall } from "./one-wall/entry.js";
import { patrol } from "./patrol/entry.js";
import { robot } from "./robot/entry.js";
import { swim } from "./swim/entry.js";

export type { Entry, Extras } from "./entry.js";

export const CATALOGUE: readonly Entry[] = [
  monocycle,
  swim,
  mirror,
  oneWall,
  kWalls,
  monkey,
  patrol,
  keys,
  laser,
  robot,
  marbles,
];

export function entryNamed(word: string): Entry | undefined {
  return CATALOGUE.find(({ file, judge }) => isNameOf(word, file.name, judge));
}

export function problemOf({ file, code, tuned }: Entry): Problem {
  return new Problem(file, { path: file.name, code }, tuned);
}
