import { type Job, type Lab, type Result, requireAgreement } from "../lab.js";
import {
  BARRIERS,
  largestInput,
  MOST_STARTS,
  UNTUNED_PROBLEMS,
  WALL_SHARES,
} from "../largest-inputs.js";
import { mb, ms, type Rows, times } from "../table.js";

interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
}

/** The worst time and memory of `gridwalk solve`, beside what a JavaScript program may take. */
export function* catalogue(lab: Lab): Rows {
  yield [
    "problem",
    "C++",
    "gridwalk",
    "by the median",
    "time allowed",
    "memory",
    "memory allowed",
    "within both",
  ];
  const outputOf = (job: Job): string => lab.race([job], 1)[0].outputs[0]!;
  for (const problem of UNTUNED_PROBLEMS.filter(
    (name) => lab.settings.problems?.includes(name) ?? true,
  )) {
    const { limits, judge }: { limits: Limits; judge: string } = JSON.parse(
      outputOf(lab.command("problems", problem, "--json")),
    );
    const solution = outputOf(lab.command("problems", problem, "--solution"));
    const inputs = new Set(
      WALL_SHARES.map((share) => largestInput(problem, share, lab.settings.seed)),
    );
    const special = MOST_STARTS[problem]?.() ?? BARRIERS[problem]?.(lab.settings.seed);
    if (special) inputs.add(special);
    const trials = [...inputs].map((input) => {
      const file = lab.save(problem, input);
      // This throws if the judge would not allow the input.
      outputOf(lab.command("validate", problem, file));
      const [theirs, ours] = lab.race([
        lab.compiled(problem, solution, file),
        lab.command("solve", problem, file),
      ]);
      requireAgreement(problem, [...theirs.outputs, ...ours.outputs]);
      return { theirs, ours };
    });
    const worst = (side: "ours" | "theirs", figure: Exclude<keyof Result, "outputs">): number =>
      Math.max(...trials.map((trial) => trial[side][figure]));
    const seconds = worst("ours", "cpuSeconds");
    const bytes = worst("ours", "bytes");
    // The time is what `gridwalk judge` allows JavaScript.
    const time = judge.startsWith("Programmers ") ? limits.seconds : 3 * limits.seconds + 2;
    const allowed = { seconds: time, bytes: 2 * limits.megabytes * 1e6 };
    yield [
      problem,
      ms(worst("theirs", "cpuSeconds")),
      ms(seconds),
      times(worst("ours", "medianCpuSeconds") / worst("theirs", "medianCpuSeconds")),
      ms(allowed.seconds),
      mb(bytes),
      mb(allowed.bytes),
      seconds <= allowed.seconds && bytes <= allowed.bytes ? "yes" : "**no**",
    ];
  }
}
