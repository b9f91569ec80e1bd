import { basename } from "node:path";
import { HARD_FAMILIES, hardInput } from "../hard-maps.js";
import { type Lab, median, requireAgreement } from "../lab.js";
import { FAMILIES, input, PROBLEMS, type ProblemName } from "../maps.js";
import { mb, ms, type Rows, times } from "../table.js";

/** A shorter search is lost in the floor's noise, so a ratio never divides by less than this. */
const MEASURABLE_SECONDS = 0.05;

type Generate<Family> = (
  problem: ProblemName,
  family: Family,
  side: number,
  seed: number,
) => string;

/** One map's CPU seconds beyond the floor, and how much more memory gridwalk took. */
interface Trial {
  readonly theirs: number;
  readonly ours: number;
  readonly extraBytes: number;
}

export function worstCase(lab: Lab): Rows {
  return worstOfSeeds(lab, HARD_FAMILIES, hardInput);
}

export function seeds(lab: Lab): Rows {
  return worstOfSeeds(lab, FAMILIES, input);
}

function* worstOfSeeds<Family extends string>(
  lab: Lab,
  families: readonly Family[],
  generate: Generate<Family>,
): Rows {
  const { seed, seeds } = lab.settings;
  yield [
    "problem",
    "map            ",
    "C++",
    "gridwalk",
    "median ratio",
    "least ratio",
    "extra memory",
  ];
  for (const problem of PROBLEMS) {
    // The monocycle has 20 states to a cell, so the baseline is slow enough at half the side.
    const side = problem === "monocycle" ? lab.settings.side >> 1 : lab.settings.side;
    const floor = lab.save("floor", hardInput(problem, "near", side, seed));
    for (const family of families) {
      const trials = Array.from({ length: seeds }, (_, i) =>
        trial(lab, problem, lab.save(family, generate(problem, family, side, seed + i)), floor),
      );
      yield [problem, family, ...summary(trials)];
    }
  }
}

/** The floor is measured again beside each map, so that a busy spell raises both alike. */
function trial(lab: Lab, problem: ProblemName, map: string, floor: string): Trial {
  const [theirs, ours, theirFloor, ourFloor] = lab.race([
    lab.baseline(problem, map),
    lab.command("solve", map),
    lab.baseline(problem, floor),
    lab.command("solve", floor),
  ]);
  requireAgreement(`${problem} ${basename(map, ".txt")}`, [...theirs.outputs, ...ours.outputs]);
  return {
    theirs: theirs.cpuSeconds - theirFloor.cpuSeconds,
    ours: ours.cpuSeconds - ourFloor.cpuSeconds,
    extraBytes: ours.bytes - theirs.bytes,
  };
}

function summary(trials: readonly Trial[]): string[] {
  const ratios = trials
    .filter(({ theirs, ours }) => Math.max(theirs, ours) >= MEASURABLE_SECONDS)
    .map(({ theirs, ours }) => Math.max(theirs, 0) / Math.max(ours, MEASURABLE_SECONDS));
  return [
    ms(median(trials.map(({ theirs }) => theirs))),
    ms(median(trials.map(({ ours }) => ours))),
    ...(ratios.length > 0 ? [median(ratios), Math.min(...ratios)].map(times) : ["", ""]),
    mb(Math.max(...trials.map(({ extraBytes }) => extraBytes))),
  ];
}
