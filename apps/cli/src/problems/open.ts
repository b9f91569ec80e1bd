import { CATALOGUE, type Entry, entriesNamed, problemOf } from "@gridwalk/catalogue";
import { Failure, listed, type Problem } from "@gridwalk/problem";
import { isProblemPath, loadProblemFile } from "./file.js";

/** The problem that a command works on. Only a bundled one has an entry, and so any extras. */
export interface Opened {
  readonly problem: Problem;
  readonly entry: Entry | undefined;
  /** How a command line names it: a bundled problem's name, or the path as it was given. */
  readonly argument: string;
}

/** For the help of an argument that names a problem. */
export const PROBLEM_HELP = 'a name from "gridwalk problems", or a problem file (.mjs or .js)';

/** A bundled problem by its name, its judge's, its number or its Korean title, or a problem file by its path. */
export async function openProblem(word: string): Promise<Opened> {
  if (isProblemPath(word)) {
    return { problem: await loadProblemFile(word), entry: undefined, argument: word };
  }
  const entry = bundledNamed(word);
  return { problem: problemOf(entry), entry, argument: entry.file.name };
}

export function bundledNamed(word: string): Entry {
  const entries = entriesNamed(word);
  if (entries.length === 1) return entries[0]!;
  if (entries.length > 1) {
    const choices = entries.map(({ file, judge }) => `${file.name} (${judge})`);
    throw new Failure("usage", {
      en: `${word} may be ${listed(choices, "or")}; give the name`,
      ko: `${word}에 해당하는 문제가 여럿입니다. 이름으로 골라 주세요: ${choices.join(", ")}`,
    });
  }
  const names = CATALOGUE.map(({ file }) => file.name).join(", ");
  const advice = `To write your own, run "gridwalk new mine.mjs".`;
  throw new Failure("usage", {
    en: `unknown problem "${word}"; the problems are ${names}.\n${advice}`,
    ko: `"${word}" 문제는 없습니다. 있는 문제: ${names}.\n직접 만들려면 "gridwalk new mine.mjs"를 실행하세요.`,
  });
}
