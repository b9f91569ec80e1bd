// A user's own input, which a program is to be judged on. It may be as untidy as `solve` allows, since
// the program gets it in the judge's format; but it must be legal, or a right program could fail on it.
import { Failure } from "./failure.js";
import type { Translated } from "./language.js";
import { within } from "./legality.js";
import type { Problem } from "./problem.js";
import type { Case, Puzzle } from "./puzzle.js";
import { mustBeIn, rangeInWords } from "./words.js";

/** `name` is what messages call the input. */
export function givenCases(problem: Problem, input: string | Uint8Array, name: Translated): Case[] {
  const puzzles = [...problem.read(input)];
  const refusal = refusalOf(problem, puzzles, name);
  if (refusal) throw refusal;
  return puzzles.map((puzzle) => ({ puzzle, answer: problem.solve(puzzle) }));
}

/** Why the judge would never set these puzzles as one input, if it would not. */
export function refusalOf(
  problem: Problem,
  puzzles: readonly Puzzle[],
  name: Translated,
): Failure | undefined {
  if (puzzles.length === 0) {
    return new Failure("illegal", {
      en: `${name.en} holds no case`,
      ko: `${name.ko}에 케이스가 없습니다`,
    });
  }
  const refusal = ({ en, ko }: Translated, number?: number): Failure =>
    new Failure("illegal", {
      en: `the judge would never set ${number ? `case ${number} of ` : ""}${name.en}: ${en}`,
      ko: `${name.ko}의 ${number ? `${number}번 케이스가` : "내용이"} 문제의 조건에 맞지 않습니다: ${ko}`,
    });
  const { cases } = problem.layout;
  if (!within(cases, puzzles.length)) {
    return refusal({
      en: `the number of cases must be ${rangeInWords(cases)}`,
      ko: `케이스 수는 ${mustBeIn(cases)}`,
    });
  }
  for (const [index, puzzle] of puzzles.entries()) {
    const breach = problem.breach(puzzle, { given: true });
    const number = puzzles.length > 1 ? index + 1 : undefined;
    if (breach) return refusal({ en: breach.message, ko: breach.ko.message }, number);
  }
  return undefined;
}
