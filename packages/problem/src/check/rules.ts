import type { Rules as EngineRules, Goal, Size } from "@gridwalk/grid-core";
import { TooManyStates } from "@gridwalk/grid-core/internal";
import { spend } from "../effort.js";
import { blame, Failure, shown } from "../failure.js";
import type { Rules, State } from "../problem-file.js";
import type { Answer } from "../puzzle.js";
import { checkedAnswer, checkedHazard } from "./answer.js";
import { Expect } from "./expect.js";

const FIELDS = [
  "state",
  "starts",
  "moves",
  "goal",
  "answer",
  "hazard",
  "estimate",
  "maxCost",
  "maxStates",
];
const RESERVED = ["row", "col", "cost", "action"];

/** Rules that a problem file gave, whose faults are blamed on it wherever they are run. */
export interface CheckedRules extends Omit<Rules, "moves" | "answer"> {
  readonly state: NonNullable<Rules["state"]>;
  moves(from: State, go: Parameters<Rules["moves"]>[1], cost: number): void;
  /** Never true where there is an `answer`. */
  goal(state: State): boolean;
  /** From each cell's least cost, by its index. That is Infinity for one out of reach. */
  answer?(costs: ArrayLike<number>): Answer;
}

/** `when` tells the user how to repeat a fault that came from this state. */
export function checkedRules(
  value: unknown,
  size: Size,
  path: string,
  when: (state: State) => string,
): CheckedRules {
  const expect = new Expect(path);
  const { moves, goal, answer, hazard, estimate, maxCost, maxStates, ...given } = expect.object(
    "rules",
    value,
    FIELDS,
  );
  expect.function("rules.moves", moves);
  if (answer === undefined) expect.function("rules.goal", goal);
  else if (goal === undefined) expect.function("rules.answer", answer);
  else expect.fail("rules.answer", "it takes the place of rules.goal; leave one of them out");
  if (estimate !== undefined) expect.function("rules.estimate", estimate);
  const isCount = maxStates === undefined || maxStates === Infinity || isWholeFromOne(maxStates);
  expect.that(isCount, "rules.maxStates", maxStates, "a whole number from 1 up");
  const isCost = maxCost === undefined || (typeof maxCost === "number" && maxCost >= 0);
  expect.that(isCost, "rules.maxCost", maxCost, "a number from 0 up");
  const state = checkedState(expect, given.state ?? {}, size);
  checkStarts(expect, given.starts, { row: size.rows, col: size.cols, ...state });

  const hasRoom = (given.starts as unknown[]).length <= ((maxStates as number) ?? Infinity);
  expect.that(hasRoom, "rules.maxStates", maxStates, "at least the number of starts");

  const rules = value as EngineRules<string> & Goal<string>;
  const checkedEstimate = (at: State): number => {
    try {
      const bound = rules.estimate!(at);
      if (typeof bound === "number" && bound >= 0) return bound;
      throw new Error(`expected a number from 0 up, but got ${shown(bound)}`);
    } catch (error) {
      throw blame(path, "rules.estimate", error, when(at));
    }
  };
  const checked: CheckedRules = {
    state,
    starts: rules.starts,
    ...(hazard === undefined ? {} : { hazard: checkedHazard(expect, hazard, path) }),
    ...(rules.maxCost === undefined ? {} : { maxCost: rules.maxCost }),
    ...(rules.maxStates === undefined ? {} : { maxStates: rules.maxStates }),
    ...(estimate === undefined ? {} : { estimate: checkedEstimate }),
    moves(from, go, cost) {
      spend(1);
      try {
        rules.moves(from, go, cost);
      } catch (error) {
        if (error instanceof TooManyStates) throw tooLarge(path, error);
        throw blame(path, "rules.moves", error, when(from));
      }
    },
    goal(at) {
      let isGoal: unknown;
      try {
        isGoal = rules.goal(at);
      } catch (error) {
        throw blame(path, "rules.goal", error, when(at));
      }
      // A goal that forgets to return would otherwise read as "no route" on every input.
      if (isGoal === undefined) expect.fail("rules.goal", "it returned nothing");
      return Boolean(isGoal);
    },
  };
  if (answer === undefined) return checked;
  return {
    ...checked,
    goal: () => false,
    answer: checkedAnswer((value as Rules).answer!.bind(value), size, path),
  };
}

/** The rules are not at fault, and the user may not be their author. */
function tooLarge(path: string, { fact }: TooManyStates): Failure {
  const isFile = /\.m?js$/i.test(path);
  const more = isFile ? `, or raise maxStates in the rules of ${path}` : "";
  const advice = `Try a smaller grid or smaller numbers${more}.`;
  return new Failure("too-large", {
    en: `this input is too large to solve: ${fact}. ${advice}`,
    ko: `입력이 너무 커서 풀 수 없습니다. 격자나 수를 줄여 보세요.${isFile ? ` ${path}의 rules에서 maxStates를 늘려도 됩니다.` : ""}`,
  });
}

function isWholeFromOne(value: unknown): boolean {
  return Number.isInteger(value) && (value as number) >= 1;
}

function checkedState(expect: Expect, value: unknown, size: Size): Record<string, number> {
  const state = expect.object("rules.state", value) as Record<string, number>;
  let states = size.rows * size.cols;
  for (const [name, values] of Object.entries(state)) {
    const field = `rules.state.${name}`;
    if (RESERVED.includes(name)) expect.fail(field, "that name is taken; choose another");
    expect.that(isWholeFromOne(values), field, values, "a whole number from 1 up");
    states *= values;
  }
  if (states > 2 ** 53) expect.fail("rules.state", "cells times values is past the limit of 2^53");
  return state;
}

function checkStarts(expect: Expect, starts: unknown, ranges: Record<string, number>): void {
  expect.that(Array.isArray(starts), "rules.starts", starts, "a list of states");
  const [names, limits] = [Object.keys(ranges), Object.entries(ranges)];
  // There may be a million starts, so one that is plainly right costs no list and no text.
  const isRight = (start: State): boolean => {
    let count = 0;
    for (const name in start) {
      const value = start[name]!;
      if (name !== names[count] || !Number.isInteger(value)) return false;
      if (value < 0 || value >= limits[count++]![1]) return false;
    }
    return count === names.length;
  };
  for (let index = 0; index < (starts as unknown[]).length; index++) {
    const each = (starts as State[])[index]!;
    if (isRight(each)) continue;
    const start = expect.object(`rules.starts[${index}]`, each, names);
    for (const [name, values] of limits) {
      const value = start[name] as number;
      if (Number.isInteger(value) && value >= 0 && value < values) continue;
      const wanted = `a whole number from 0 to ${values - 1}`;
      expect.that(false, `rules.starts[${index}].${name}`, value, wanted);
    }
  }
}
