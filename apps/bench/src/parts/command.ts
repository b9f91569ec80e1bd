import { type Lab, requireAgreement } from "../lab.js";
import { FAMILIES, type Family, PROBLEMS, type ProblemName } from "../maps.js";
import { geometricMean, mb, ms, type Rows, times } from "../table.js";

const HEADING = ["problem", "map", "C++", "gridwalk", "ratio", "C++ memory", "gridwalk memory"];

const MEANS: Record<string, readonly Family[]> = {
  "with a route": ["open", "random", "maze"],
  "all five": FAMILIES,
};

export function* solvers(lab: Lab): Rows {
  yield HEADING;
  for (const problem of PROBLEMS) {
    const ratios = new Map<Family, number>();
    for (const family of FAMILIES) {
      const { ratio, row } = compare(lab, problem, family, lab.settings.side);
      ratios.set(family, ratio);
      yield row;
    }
    for (const [name, families] of Object.entries(MEANS)) {
      const mean = geometricMean(families.map((family) => ratios.get(family)!));
      yield [problem, `**${name}**`, "", "", `**${times(mean)}**`];
    }
  }
}

export function* batches(lab: Lab): Rows {
  const scale = (lab.settings.side / 4096) ** 2;
  yield HEADING;
  yield compare(lab, "monocycle", "batch", Math.ceil(20_000 * scale)).row;
  yield compare(lab, "swim", "batch", Math.ceil(100_000 * scale)).row;
}

export function* startUp(lab: Lab): Rows {
  yield ["problem", "node -e 0", "gridwalk", "times as long"];
  for (const problem of PROBLEMS) {
    const jobs = [
      { argv: [process.execPath, "-e", "0"] },
      lab.command("solve", lab.map(problem, "random", 10)),
    ] as const;
    const [bare, ours] = lab.race(jobs, 8 * lab.settings.runs);
    yield [problem, ms(bare.seconds), ms(ours.seconds), times(ours.seconds / bare.seconds)];
  }
}

function compare(
  lab: Lab,
  problem: ProblemName,
  family: Family | "batch",
  side: number,
): { ratio: number; row: string[] } {
  const file = lab.map(problem, family, side);
  const [theirs, ours] = lab.race([lab.baseline(problem, file), lab.command("solve", file)]);
  requireAgreement(`${problem} ${family}`, [...theirs.outputs, ...ours.outputs]);
  const ratio = theirs.cpuSeconds / ours.cpuSeconds;
  const row = [
    problem,
    family,
    ms(theirs.cpuSeconds),
    ms(ours.cpuSeconds),
    times(ratio),
    mb(theirs.bytes),
    mb(ours.bytes),
  ];
  return { ratio, row };
}
