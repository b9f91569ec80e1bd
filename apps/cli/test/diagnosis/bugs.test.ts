import { expect, test } from "vitest";
import { BUGS } from "./bugs.js";
import { bundled, diagnosed, programOf } from "./diagnosing.js";

const seed = Number(process.env.GRIDWALK_SEEDS ?? 1);

for (const [name, bug, solve, id, words, options] of BUGS) {
  test(`${name} with ${bug} is ${id ?? "described, and not named"}`, async () => {
    const subject = await bundled(name);
    const runner = programOf(subject.problem, solve);
    const began = process.cpuUsage();
    const { mistake, evidence, notes, counterexample } = await diagnosed(subject, runner, {
      ...options,
      seed,
    });
    if (process.env.SHOW)
      console.log(
        `\n@@ ${name} ${bug} [${id}] ${Math.round(process.cpuUsage(began).user / 1000)}ms => ${mistake?.id} ${(mistake?.id ?? null) !== id ? "MISS" : ""} ${JSON.stringify(counterexample.input).slice(0, 130)}\n@@     ${[...evidence, ...notes].join("\n@@     ")}`,
      );
    expect(mistake?.id ?? null).toBe(id);
    expect([...evidence, ...notes].join("\n")).toMatch(words);
  });
}
