import { type Job, type Lab, requireAgreement } from "../lab.js";
import { largestInput, UNTUNED_PROBLEMS, WALL_SHARES } from "../largest-inputs.js";
import { mb, ms, type Rows } from "../table.js";

interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
}

/** The worst time and memory of `gridwalk solve`, beside what a JavaScript program may take. */
export function* catalogue(lab: Lab): Rows {
  yield ["problem", "C++", "gridwalk", "time allowed", "memory", "memory allowed", "within both"];
  const outputOf = (job: Job): string => lab.race([job], 1)[0].outputs[0]!;
  for (const problem of UNTUNED_PROBLEMS) {
    const { limits }: { limits: Limits } = JSON.parse(
      outputOf(lab.command("problems", problem, "--json")),
    );
    const solution = outputOf(lab.command("problems", problem, "--solution"));
    const trials = WALL_SHARES.map((share) => {
      const file = lab.save(problem, largestInput(problem, share, lab.settings.seed));
      // This throws if the judge would not allow the input.
      outputOf(lab.command("validate", problem, file));
      const [theirs, ours] = lab.race([
        lab.compiled(problem, solution, file),
        lab.command("solve", problem, file),
      ]);
      requireAgreement(problem, [...theirs.outputs, ...ours.outputs]);
      return { theirs, ours };
    });
    const seconds = Math.max(...trials.map(({ ours }) => ours.cpuSeconds));
    const bytes = Math.max(...trials.map(({ ours }) => ours.bytes));
    // The time is what `gridwalk judge` allows JavaScript.
    const allowed = { seconds: 3 * limits.seconds + 2, bytes: 2 * limits.megabytes * 1e6 };
    yield [
      problem,
      ms(Math.max(...trials.map(({ theirs }) => theirs.cpuSeconds))),
      ms(seconds),
      ms(allowed.seconds),
      mb(bytes),
      mb(allowed.bytes),
      seconds <= allowed.seconds && bytes <= allowed.bytes ? "yes" : "**no**",
    ];
  }
}
