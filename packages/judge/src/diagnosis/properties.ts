import { drawAny, drawCase, LEAST_SIDE } from "../../data/draw-case.js";
import { sideOf } from "../../data/sketch.js";
import type { Case } from "../../data/test-data.js";
import { SMALL_SIDE, symmetries } from "../../data/traps.js";
import { FEW_CASES } from "../isolate.js";
import { stopsEarly } from "../notes.js";
import type { Diagnosis, Scene } from "./scene.js";
import { isRight } from "./witness.js";

/** How many different failures it takes to show a pattern. */
const PATTERN = 3;

export const WRONG_LAYOUT: Diagnosis = {
  id: "wrong-layout",
  text: "The program's answers are right, but it does not print them as the judge wants. The judge compares the text, so every word, blank and empty line counts. Make the output match the expected one exactly.",
};

export async function wrongLayout(scene: Scene): Promise<Diagnosis | undefined> {
  const { bench, fault } = scene;
  if (fault.verdict === "PE") return WRONG_LAYOUT;
  const answers = bench.answersIn(fault);
  const rightHere = answers?.every((answer, index) => answer === fault.cases[index]!.answer);
  return rightHere && (await allRight(scene, scene.survey)) ? WRONG_LAYOUT : undefined;
}

export async function stateNotReset(scene: Scene): Promise<Diagnosis | undefined> {
  const { bench, data, fault, survey } = scene;
  if (stopsEarly(fault)) return undefined;
  if (!(await allRight(scene, [...fault.cases, ...survey.slice(0, 20)], true))) return undefined;
  const turns = fault.cases.map((each) => symmetries(data, each));
  const files = [
    ...[survey.slice(0, FEW_CASES), survey.slice(FEW_CASES, 2 * FEW_CASES)],
    ...[1, 2, 3, 4, 5, 6, 7].map((symmetry) => turns.map((each) => each[symmetry]!)),
    [...fault.cases, fault.cases.at(-1)!],
  ];
  let failures = 1;
  for (const file of files) {
    if ((await bench.attempt(file, bench.ample)).verdict === "AC") continue;
    if (!(await allRight(scene, file, true))) return undefined;
    if (++failures < PATTERN) continue;
    return {
      id: "state-not-reset",
      text: "The program is right on each case alone, and wrong after another. Something that one case leaves behind is still there for the next: marks, the queue, the grid or the best answer so far. Reset all of them at the start of every case.",
    };
  }
  return undefined;
}

export async function noRouteMishandled(scene: Scene): Promise<Diagnosis | undefined> {
  const { data, fault, random, witness } = scene;
  const family = data.families.find(({ routeless }) => routeless);
  if (!family || fault.cases[0]!.answer !== null) return undefined;
  const larger = scene.several(6, () => drawAny(data, random, [SMALL_SIDE, 2 * SMALL_SIDE]));
  const routed = [...scene.survey, ...larger.filter(({ answer }) => answer !== null)];
  if (!(await allRight(scene, routed))) return undefined;
  let failures = 1;
  for (let left = 6; left > 0 && failures < PATTERN; left--) {
    const pair = [0, 1].map(() => drawCase(data, family, random, [3, SMALL_SIDE]));
    failures += (await witness.ask(pair, true)).filter((each) => !isRight(each)).length;
  }
  if (failures < PATTERN) return undefined;
  const right = data.solver.formatCase(null, 0).trim().split("\n").at(-1);
  return {
    id: "no-route-mishandled",
    text: `The program is right whenever there is a route, and fails when there is none. Here the goal cannot be reached. Make sure that the search ends when no new state is left, and that it then prints "${right}".`,
  };
}

export async function failsAtFullSize(scene: Scene): Promise<Diagnosis | undefined> {
  const { data, fault, random, witness } = scene;
  const { maxSide } = data.limits;
  if (sideOf(fault.cases[0]!) < maxSide || fault.verdict === "TLE") return undefined;
  const everyFamily = (side: number): Case[] =>
    data.families
      .filter(({ extreme }) => !extreme)
      .flatMap((family) =>
        scene.several(1, () => drawCase(data, family, random, { rows: side, cols: side })),
      );
  const between = scene.several(4, () => drawAny(data, random, [LEAST_SIDE, maxSide - 1]));
  const smaller = [...scene.survey, ...between, ...everyFamily(maxSide - 1)];
  if (!(await allRight(scene, smaller))) return undefined;
  const full = await witness.ask([...symmetries(data, fault.cases[0]!), ...everyFamily(maxSide)]);
  if (full.filter((each) => !isRight(each)).length < PATTERN) return undefined;
  return {
    id: "fails-at-full-size",
    text: `The program is right on smaller grids, and fails when a side is ${maxSide}, the judge's largest. An array is probably just too short, or a bound is off by one. Leave room for counting from 1, for a border, and for the end of a string.`,
  };
}

/** Asks a few at a time, so as to stop soon after the first wrong reply. */
async function allRight(scene: Scene, probes: readonly Case[], alone = false): Promise<boolean> {
  for (let [at, count] = [0, 4]; at < probes.length; at += count, count *= 2) {
    const statements = await scene.witness.ask(probes.slice(at, at + count), alone);
    if (!statements.every(isRight)) return false;
  }
  return true;
}
