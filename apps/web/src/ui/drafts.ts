import type { ProgramLanguage } from "../judge/result.js";
import { read, write } from "./store.js";

/** Each language's name, and what its program's file is called. */
export const PROGRAM_LANGUAGES: Readonly<Record<ProgramLanguage, { name: string; path: string }>> =
  {
    python: { name: "Python", path: "program.py" },
    javascript: { name: "JavaScript", path: "program.js" },
    c: { name: "C", path: "program.c" },
    cpp: { name: "C++", path: "program.cpp" },
    java: { name: "Java", path: "Main.java" },
  };

/** What judges a saved program on the learner's own computer. */
export function commandFor(problem: string, language: ProgramLanguage): string {
  return `gridwalk judge ${problem} ${PROGRAM_LANGUAGES[language].path}`;
}

const MOST_UNDONE = 10;

export function languageFor(problem: string): ProgramLanguage {
  return read(`program-language:${problem}`) ?? read("program-language") ?? "python";
}

export function chooseLanguage(problem: string, language: ProgramLanguage): void {
  write(`program-language:${problem}`, language);
}

export function saveDraft(problem: string, language: ProgramLanguage, text: string): void {
  write(`draft:${problem}:${language}`, text);
  chooseLanguage(problem, language);
}

/** Puts a text in the place of a draft, which is kept until the learner lets it go. */
export function replaceDraft(
  problem: string,
  language: ProgramLanguage,
  text: string,
  by: string,
): void {
  const key = `${problem}:${language}`;
  const before = read(`draft:${key}`) ?? "";
  // The first is always kept, since it is the one that the learner wrote here.
  const kept = (read(`replaced:${key}`) ?? []).filter(
    (_, at, all) => at === 0 || at > all.length - MOST_UNDONE,
  );
  if (before !== text) write(`replaced:${key}`, [...kept, { text: before, by }]);
  saveDraft(problem, language, text);
}

export function undoReplacement(problem: string, language: ProgramLanguage): void {
  const key = `${problem}:${language}`;
  const replaced = read(`replaced:${key}`)!;
  write(`draft:${key}`, replaced.at(-1)!.text || undefined);
  write(`replaced:${key}`, replaced.slice(0, -1));
}
