import type { Size } from "@gridwalk/grid-core";
import { drawAny, drawCase } from "../../data/draw-case.js";
import { STAIRCASE } from "../../data/families.js";
import { cellAt, sideOf } from "../../data/sketch.js";
import { flood } from "../../data/terrain.js";
import { type Case, legalCase } from "../../data/test-data.js";
import { symmetries } from "../../data/traps.js";
import type { Diagnosis, Scene } from "./scene.js";
import { isRight, type Statement } from "./witness.js";

/** A smaller grid has too few different answers to show a cap. */
const ROOMY_SIDE = 9;
const RUNGS = 12;

/** Whether the program is right exactly while the answer is below some value, size by size. */
export async function costCapped(scene: Scene): Promise<Diagnosis | undefined> {
  const { data, fault, witness } = scene;
  const [first] = fault.cases as [Case];
  if (first.answer === null || fault.verdict === "TLE") return undefined;
  await witness.ask([first, ...scene.survey]);
  let shown = false;
  for (const side of new Set([Math.max(sideOf(first), ROOMY_SIDE), data.limits.maxSide])) {
    if (!bySize(witness.statements).every(isSplit)) return undefined;
    const pool = ladder(scene, { rows: side, cols: side });
    const coarse = await witness.ask(evenly(pool, RUNGS));
    const cap = Math.min(...answers(coarse, false));
    const from = Math.max(...answers(coarse, true), 0);
    const near = (each: Case): number => Math.abs(each.answer! - (from + cap) / 2);
    const nearest = cap < Infinity ? pool.toSorted((a, b) => near(a) - near(b)) : [];
    const twins = sideOf(first) === side ? symmetries(data, first) : [];
    const fine = await witness.ask([...nearest.slice(0, RUNGS), ...twins]);
    const all = [...coarse, ...fine];
    shown ||= new Set(answers(all, true)).size >= 4 && answers(all, false).length >= 4;
  }
  if (!shown || !bySize(witness.statements).every(isSplit)) return undefined;
  return {
    id: "cost-capped",
    text: `The program is right while the answer is small, and wrong once it passes some value. Here the answer is ${first.answer}, and a winding route can cost far more than the grid's side. Look for an "infinity" or a limit on steps that is too small, or a type that is too narrow.`,
  };
}

/** Cases of one size with answers from the least to the most, on several layouts. */
function ladder({ data, random }: Scene, size: Size): Case[] {
  const layouts = [0, 1, 2].flatMap(() => [
    drawCase(data, STAIRCASE, random, size),
    ...[0, 1, 2].map(() => drawAny(data, random, size)),
  ]);
  const rungs = layouts.flatMap((layout) => {
    const cells = flood(layout, layout.start);
    return Array.from({ length: RUNGS }, () =>
      legalCase(data, { ...layout, goal: cellAt(size, random.pick(cells)) }),
    );
  });
  return [...layouts, ...rungs].filter((each): each is Case => (each?.answer ?? null) !== null);
}

/** Half of them spread by answer, and half by rank, which favours the short routes. */
function evenly(pool: readonly Case[], count: number): Case[] {
  const sorted = pool.toSorted((a, b) => a.answer! - b.answer!);
  const shares = Array.from({ length: count / 2 }, (_, index) => (index + 1) / (count / 2));
  return shares.flatMap((share) => [
    sorted.find(({ answer }) => answer! >= share * sorted.at(-1)!.answer!)!,
    sorted[Math.floor((1 - share) * sorted.length)]!,
  ]);
}

function answers(statements: readonly Statement[], right: boolean): number[] {
  return statements.flatMap((each) => (isRight(each) === right ? (each.probe.answer ?? []) : []));
}

function bySize(statements: readonly Statement[]): Statement[][] {
  const groups = new Map<string, Statement[]>();
  for (const each of statements) {
    const key = `${each.probe.rows} ${each.probe.cols}`;
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  return [...groups.values()];
}

/** The edge is a little blurred, since the states beside the goal may reach the cap first. */
function isSplit(statements: readonly Statement[]): boolean {
  const cap = Math.min(...answers(statements, false));
  return Math.max(...answers(statements, true)) < cap + Math.round(cap / 16);
}
