import type { Language, Translated } from "@gridwalk/problem";

/** Texts by their paths, which have "/" between their parts on every system. */
export type Files = ReadonlyMap<string, string>;

/** What the user has asked of an export. */
export interface Choices {
  readonly seed: number;
  /** The language of the statement, and of what the user is told. */
  readonly lang: Language;
  /** In seconds. With none, it is worked out from the tests. */
  readonly timeLimit?: number;
}

/** An export in memory, with what to say of it. */
export interface Export<Content> {
  readonly content: Content;
  readonly testCount: number;
  /** The time limit in words, as in "2 seconds for each test". */
  readonly timeLimit: Translated;
  /** Which test catches which mistake. It is empty if no test was built for one. */
  readonly table: string;
  /** What was lacking or left out, and what took its place. */
  readonly notes: readonly Translated[];
}

/** Whether a file must be saved with the right to run it. */
export function isScript(text: string): boolean {
  return text.startsWith("#!");
}

/** The same files, inside a folder. */
export function inFolder(folder: string, files: Iterable<readonly [string, string]>): Files {
  return new Map([...files].map(([path, text]) => [`${folder}/${path}`, text]));
}
