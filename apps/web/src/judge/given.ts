// A learner's own input, and what to say when it or their program is refused.
import { InputError } from "@gridwalk/grid-core";
import {
  type Case,
  Failure,
  InputFailure,
  inEachLanguage,
  inLanguage,
  type Note,
  type Problem,
  type Puzzle,
} from "@gridwalk/problem";

export function puzzlesIn(problem: Problem, input: string): Puzzle[] {
  const puzzles = [...problem.read(input)];
  if (puzzles.length === 0)
    throw new Failure("illegal", { en: "the input holds no case", ko: "입력에 케이스가 없습니다" });
  return puzzles;
}

/** Why the judge would never set this input, if it would not. A right program could fail on it. */
export function breachIn(problem: Problem, puzzles: readonly Puzzle[]): Failure | undefined {
  const [least, most] = problem.layout.cases;
  const count = {
    en: `the number of cases must be from ${least} to ${most}`,
    ko: `케이스는 ${least}개 이상 ${most}개 이하여야 합니다`,
  };
  const breach = puzzles.map((puzzle) => problem.breach(puzzle, { given: true })).find(Boolean);
  const cause =
    puzzles.length < least || puzzles.length > most
      ? count
      : breach && inEachLanguage((language) => inLanguage(breach, language).message);
  return (
    cause &&
    new Failure("illegal", {
      en: `the judge would never set this input: ${cause.en}`,
      ko: `문제의 조건에 맞지 않는 입력입니다: ${cause.ko}`,
    })
  );
}

export function givenCases(problem: Problem, input: string): Case[] {
  const puzzles = puzzlesIn(problem, input);
  const breach = breachIn(problem, puzzles);
  if (breach) throw breach;
  return puzzles.map((puzzle) => ({ puzzle, answer: problem.solve(puzzle) }));
}

/** An expected error as a note. Any other is thrown again. */
export function noteOn(error: unknown): Note {
  if (!(error instanceof Failure || error instanceof InputError)) throw error;
  const place = error instanceof InputError && {
    en: `Line ${error.line} of the input: `,
    ko: `입력의 ${error.line}번째 줄: `,
  };
  const words = inEachLanguage((language) => {
    const { message, hint } = inLanguage(error, language);
    return `${place ? place[language] : ""}${message}${hint ? `\n${hint}` : ""}`;
  });
  return {
    ...words,
    code: error.code,
    line: error instanceof InputFailure ? error.fault.line : undefined,
  };
}
