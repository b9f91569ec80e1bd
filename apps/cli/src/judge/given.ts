import {
  type Case,
  Failure,
  mustBeIn,
  type Problem,
  rangeInWords,
  type Source,
  type Translated,
} from "@gridwalk/problem";
import { locating } from "../io/source.js";

/**
 * The cases of the user's own file. It may be as untidy as `solve` allows, since the program gets
 * them in the judge's format; but it must be legal, or a right program could fail on it.
 */
export function givenCases(problem: Problem, source: Source): Case[] {
  const puzzles = locating(source, () => [...problem.read(source.bytes)]);
  if (puzzles.length === 0)
    throw new Failure("illegal", {
      en: `${source.name} holds no case`,
      ko: `${source.name}에 케이스가 없습니다`,
    });
  const refusal = (cause: Translated, number?: number): Failure =>
    new Failure("illegal", {
      en: `the judge would never set ${number ? `case ${number} of ` : ""}${source.name}, so it proves nothing: ${cause.en}`,
      ko: `${source.name}${number ? `의 ${number}번 케이스` : " 파일"}처럼 문제의 조건에 어긋나는 입력으로는 채점할 수 없습니다: ${cause.ko}`,
    });
  const { cases } = problem.layout;
  if (puzzles.length < cases[0] || puzzles.length > cases[1]) {
    throw refusal({
      en: `the number of cases must be ${rangeInWords(cases)}`,
      ko: `케이스 수는 ${mustBeIn(cases)}`,
    });
  }
  return puzzles.map((puzzle, index) => {
    const number = puzzles.length > 1 ? index + 1 : undefined;
    const breach = problem.breach(puzzle, { given: true });
    if (breach) throw refusal({ en: breach.message, ko: breach.ko.message }, number);
    return { puzzle, answer: problem.solve(puzzle) };
  });
}
