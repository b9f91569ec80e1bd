import { symmetries } from "@gridwalk/cases";
import { type Case, sideOf } from "@gridwalk/problem";
import { take } from "../../parallel.js";
import { limitMishandled, noRouteMishandled } from "../advice.js";
import { type Finding, type Lab, PATTERN, share } from "../experiment.js";
import { type Probe, wrongAmong } from "../prober.js";
import { where } from "../sampler.js";

/** Whether the program fails only where there is no route. */
export async function noRoute(
  { problem, prober, reader, sampler }: Lab,
  failure: Probe,
): Promise<Finding | undefined> {
  if (failure.answer !== null) return undefined;
  const hasRoute = ({ answer }: Case): boolean => answer !== null;
  const lacksRoute = (each: Case): boolean => !hasRoute(each);
  const side = Math.max(sampler.smallSides[1] + 2, Math.min(sideOf(failure.puzzle), 30));
  const routed = [
    ...sampler.survey,
    ...take(where(sampler.wander(failure.puzzle, 60, lacksRoute), hasRoute), 6),
    ...where(sampler.ofEachFamily({ rows: side, cols: side }), hasRoute),
  ];
  const isCutOff = (probe: Probe): boolean => probe.verdict !== "WA";
  // A second bug may spoil a few of the routes, and this one is worth telling all the same.
  const passes = await prober.ask(routed.slice(0, 8));
  if (wrongAmong(passes).length * 2 > passes.length) return undefined;
  const withRoute = await prober.ask(routed);
  const without = await prober.ask([failure, ...take(where(sampler.pool(), lacksRoute), 6)]);
  const isPastLimit = (failure.said ?? 0) > (problem.rules(failure.puzzle).maxCost ?? Infinity);
  if (isPastLimit)
    without.push(...(await prober.ask(symmetries(problem, failure.puzzle).slice(1))));
  if (isCutOff(failure) && wrongAmong(without).length < PATTERN) {
    const near = where(
      sampler.wander(failure.puzzle, 40, () => false),
      lacksRoute,
    );
    const more = await prober.ask([
      ...take(
        where(near, (each) => !prober.has(each)),
        6,
      ),
    ]);
    without.push(...more);
  }
  const [wrong, spoilt] = [wrongAmong(without), wrongAmong(withRoute).length];
  if (spoilt * 4 > withRoute.length) return undefined;
  const said = new Set(wrong.map((probe) => probe.said));
  const [only] = said;
  const how =
    said.size === 1 && only !== undefined ? `, where it printed ${reader.quoted(only)}` : "";
  const evidence = [
    `It was right on ${share(withRoute.length - spoilt, withRoute.length)} that have a route, and not on ${share(wrong.length, without.length)} that have none${how}.`,
  ];
  // A program that finds a route where there is only sometimes none breaks a rule of the moves.
  const isAlways = wrong.length === without.length && (spoilt === 0 || said.size === 1);
  const isNamed =
    wrong.length >= PATTERN && (isAlways || ((isCutOff(failure) || isPastLimit) && spoilt === 0));
  if (isNamed && isPastLimit && !isAlways)
    return { evidence, mistake: limitMishandled(reader.quoted(null)) };
  if (isNamed) return { evidence, mistake: noRouteMishandled(reader.quoted(null)) };
  return failure.trial.outcome.exceeded ? { evidence } : undefined;
}
