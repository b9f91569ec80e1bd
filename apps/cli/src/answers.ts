import type { Source } from "./failure.js";
import { printAll } from "./io/output.js";
import { locating } from "./io/source.js";
import { chooseInput } from "./problems/choose.js";
import type { Answer, Solver } from "./problems/problem.js";

/** Prints the answers for the arguments `[problem] [file]`. */
export async function printAnswers(
  first?: string,
  second?: string,
  flags?: { json?: true },
): Promise<void> {
  const { problem, source } = chooseInput(first, second);
  const solver = await problem.solver();
  locating(source, () =>
    printAll(flags?.json ? asJson(problem.name, solver, source) : asText(solver, source)),
  );
}

// Both forms read to the end before they print, so that a faulty input prints no answers. Neither
// holds more than one puzzle, so that a file of millions of cases fits in memory.

function* asText(solver: Solver, source: Source): Generator<string> {
  const answers: Answer[] = [];
  for (const puzzle of solver.readPuzzles(source.bytes)) answers.push(solver.solve(puzzle));
  for (let index = 0; index < answers.length; index++) {
    yield solver.formatCase(answers[index] ?? null, index);
  }
}

function* asJson(name: string, solver: Solver, source: Source): Generator<string> {
  for (const _ of solver.readPuzzles(source.bytes));
  yield `{"problem":${JSON.stringify(name)},"cases":[`;
  let caseGap = "";
  for (const puzzle of solver.readPuzzles(source.bytes)) {
    const route = solver.findRoute(puzzle);
    yield `${caseGap}{"answer":${route?.cost ?? null},"steps":[`;
    let stepGap = "";
    for (const step of route ?? []) {
      yield stepGap + JSON.stringify(step);
      stepGap = ",";
    }
    yield "]}";
    caseGap = ",";
  }
  yield "]}\n";
}
