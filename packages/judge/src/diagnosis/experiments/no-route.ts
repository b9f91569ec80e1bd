import { symmetries } from "@gridwalk/cases";
import { type Case, sideOf } from "@gridwalk/problem";
import { take } from "../../parallel.js";
import { limitMishandled, noRouteMishandled } from "../advice.js";
import { type Finding, type Lab, PATTERN, share } from "../experiment.js";
import { type Probe, wrongAmong } from "../prober.js";
import { hasRoute, where } from "../sampler.js";

/** How many cases of each sort are added: with no route, or an edit from the failing one. */
const FEW = 6;
/** Routes are tried up to this side, since a search that explodes is right on small grids too. */
const LARGEST_SIDE = 30;

/** Whether the program fails only where there is no route. */
export async function noRoute(lab: Lab, failure: Probe): Promise<Finding | undefined> {
  const { problem, prober, reader, sampler } = lab;
  if (hasRoute(failure)) return undefined;
  const isPastLimit = (failure.said ?? 0) > (problem.rules(failure.puzzle).maxCost ?? Infinity);
  const without = await prober.ask([failure, ...routeless(lab, failure, isPastLimit)]);
  const wrong = wrongAmong(without);
  const isFixed = wrong.every(({ said }) => said === failure.said);
  // A number that varies like a cost means that it found a route, by a move that the rules forbid.
  const isInfinity = ({ said, puzzle }: Probe): boolean => (said ?? 0) >= puzzle.cells.length;
  const isAlways = wrong.length === without.length && (isFixed || wrong.every(isInfinity));
  if (failure.verdict === "WA" && !isAlways && !isPastLimit) return undefined;

  // A second bug may spoil a few of the routes, and this one is worth telling all the same.
  const isSpoilt = (probes: readonly Probe[]): boolean =>
    wrongAmong(probes).length * 4 > probes.length;
  if (isSpoilt(await prober.ask(sampler.survey.slice(0, 2 * FEW)))) return undefined;
  const side = Math.max(sampler.smallSides[1] + 2, Math.min(sideOf(failure.puzzle), LARGEST_SIDE));
  const near = sampler.wander(failure.puzzle, 10 * FEW, (each) => !hasRoute(each));
  const routed = await prober.ask([
    ...sampler.survey,
    ...take(where(near, hasRoute), FEW),
    ...where(sampler.ofEachFamily({ rows: side, cols: side }), hasRoute),
  ]);
  if (isSpoilt(routed)) return undefined;
  const spoilt = wrongAmong(routed).length;
  const how =
    isFixed && failure.said !== undefined
      ? `, where it printed ${reader.quoted(failure.said)}`
      : "";
  const evidence = [
    `It was right on ${share(routed.length - spoilt, routed.length)} with a route. It failed ${share(wrong.length, without.length)} with none${how}.`,
  ];
  if (isPastLimit && !isAlways) return { evidence, mistake: limitMishandled(reader.quoted(null)) };
  if (wrong.length >= PATTERN && (isAlways || spoilt === 0)) {
    return { evidence, mistake: noRouteMishandled(reader.quoted(null)) };
  }
  return failure.trial.outcome.exceeded ? { evidence } : undefined;
}

/** Random cases with no route. A hang, or a limit that is passed, may need one like the failing case. */
function routeless({ problem, sampler }: Lab, failure: Probe, isPastLimit: boolean): Case[] {
  const random = take(
    where(sampler.pool(), (each) => !hasRoute(each)),
    FEW,
  );
  const alike = failure.verdict !== "WA" || isPastLimit ? symmetries(problem, failure.puzzle) : [];
  return [...random, ...alike.filter((each) => !hasRoute(each)).slice(0, FEW)];
}
