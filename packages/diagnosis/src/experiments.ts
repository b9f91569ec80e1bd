import type { Experiment, Strength } from "./experiment.js";
import { costCap } from "./experiments/cost-cap.js";
import { growth } from "./experiments/growth.js";
import { faultySearch, misreadRule } from "./experiments/matching.js";
import { falseRoute, noRoute, pastTheLimit } from "./experiments/no-route.js";
import {
  afterTheAnswer,
  constantAnswer,
  lastCase,
  onlyBlanks,
  otherWords,
  overflow,
} from "./experiments/output.js";
import { eachCell, eachStart, eachWall } from "./experiments/repeated-search.js";
import { severalCases } from "./experiments/several-cases.js";
import { size } from "./experiments/size.js";
import { tally } from "./experiments/tally.js";
import { trait } from "./experiments/trait.js";
import { twoBugs } from "./experiments/two-bugs.js";
import { visitedArray } from "./experiments/visited.js";
import { walledOff } from "./experiments/walled-off.js";

/**
 * How the shrunk input fails. "wrong" is a wrong answer or a crash on one case, and "slow" is a
 * limit that one case goes over. A program that does so on a tiny grid "hangs".
 */
export type Situation = "PE" | "wrong" | "wrong on several" | "slow" | "slow on several" | "hangs";

export type ExperimentRow = readonly [
  name: string,
  experiment: Experiment,
  strongest: Strength,
  ...situations: Situation[],
];

/**
 * A row is run only if its strongest finding could still take the lead, and the earlier of two equal
 * findings wins. So a cost cap comes before the size: a cap that only large grids reach says more.
 */
export const EXPERIMENTS: readonly ExperimentRow[] = [
  ["only-blanks", onlyBlanks, "exact", "PE"],
  ["several-cases", severalCases, "split", "wrong on several", "slow on several"],
  ["after-the-answer", afterTheAnswer, "exact", "wrong", "slow", "hangs"],
  ["growth", growth, "tendency", "slow", "slow on several", "hangs"],
  ["each-wall", eachWall, "split", "slow"],
  ["each-start", eachStart, "split", "slow"],
  ["each-cell", eachCell, "split", "slow"],
  ["other-words", otherWords, "exact", "wrong"],
  ["last-case", lastCase, "exact", "wrong"],
  ["overflow", overflow, "exact", "wrong"],
  ["past-the-limit", pastTheLimit, "split", "wrong"],
  ["no-route", noRoute, "split", "wrong", "hangs"],
  ["misread-rule", misreadRule, "exact", "wrong"],
  ["constant-answer", constantAnswer, "exact", "wrong"],
  ["cost-cap", costCap, "split", "wrong"],
  ["size", size, "split", "wrong"],
  ["walled-off", walledOff, "split", "wrong"],
  ["visited-array", visitedArray, "split", "wrong"],
  ["faulty-search", faultySearch, "exact", "wrong"],
  ["two-bugs", twoBugs, "exact", "wrong"],
  ["trait", trait, "split", "wrong", "hangs"],
  ["false-route", falseRoute, "split", "wrong"],
  ["tally", tally, "tendency", "wrong"],
];
