import type { Solver } from "@gridwalk/catalogue/tuned";
import type { Answer, Source } from "@gridwalk/problem";
import { printAll } from "./io/output.js";
import { locating } from "./io/source.js";

export function printAnswers(solver: Solver, source: Source, json = false): void {
  locating(source, () => printAll((json ? asJson : asText)(solver, source)));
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

function* asJson(solver: Solver, source: Source): Generator<string> {
  for (const _ of solver.readPuzzles(source.bytes));
  yield `{"problem":${JSON.stringify(solver.name)},"cases":[`;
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
