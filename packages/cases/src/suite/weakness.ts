import type { Problem } from "@gridwalk/problem";
import type { Suite } from "./suite.js";

/** A warning for a suite that a program could pass by printing one thing, whatever the input. */
export function weaknessOf(problem: Problem, suite: Suite): string | undefined {
  const outputs = new Set<string>();
  for (const { cases } of suite.files()) {
    for (const { answer } of cases) outputs.add(problem.formatCase(answer, 0));
    if (outputs.size > 1) return undefined;
  }
  return "every test has the same answer, so passing them proves little. Check the problem's rules, or add samples with other answers.";
}
