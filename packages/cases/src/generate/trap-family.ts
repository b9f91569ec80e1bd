import { catches, type WrongSolver } from "@gridwalk/faults";
import type { Problem } from "@gridwalk/problem";
import { familiesOf } from "./families.js";
import type { Family } from "./family.js";

const TRIES = 150;

/** Random grids that catch one of these solvers, where one turns up. */
export function trapFamily(
  name: string,
  summary: string,
  solvers: readonly ((problem: Problem) => WrongSolver)[],
): Family {
  return {
    name,
    summary,
    generate(random, size, problem) {
      const [scattered] = familiesOf(problem);
      const solver = random.pick(solvers)(problem);
      for (let tries = 1; ; tries++) {
        const puzzle = scattered!.generate(random, size, problem);
        const made = tries < TRIES && problem.legalCase(puzzle, { anySize: true });
        if (tries === TRIES || (made && catches(made, solver))) return puzzle;
      }
    },
  };
}
