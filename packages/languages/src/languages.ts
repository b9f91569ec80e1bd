import type { Limits } from "@gridwalk/judge";
import { interpreted, type JudgeLimits, managed } from "./allowance.js";
import { C_COMMENTS, withEdits } from "./code.js";
import { JAVASCRIPT } from "./syntax/javascript.js";
import { PYTHON } from "./syntax/python.js";
import { Script } from "./syntax/script.js";
import { withoutComments } from "./warnings.js";

export interface SourceLanguage {
  readonly name: "c" | "cpp" | "java" | "python" | "javascript";
  readonly endings: readonly string[];
  /** Its names after a Markdown fence, beside its endings. */
  readonly tags: readonly string[];
  /** Blanks the comments, and keeps every position. */
  withoutComments(text: string): string;
  /** Whether a text from a note is a whole program in this language, by the look of it. */
  resembles(text: string): boolean;
  /** Matches the head of a `solution` function in this language, and in no other. */
  readonly solutionHead?: RegExp;
  /** The limits for this language, given the judge's. */
  allowance(limits: JudgeLimits): Limits;
}

const withoutCComments = (text: string): string => withoutComments(text, C_COMMENTS);

const hasMain = (text: string): boolean =>
  /^\s*#\s*include/m.test(text) && /\bmain\s*\(/.test(text);

/** Whether a text has what only C++ has, and C does not. */
export const looksLikeCpp = (text: string): boolean =>
  /\busing\s+namespace\b|\bstd::|#\s*include\s*<(\w+|bits\/stdc\+\+\.h)>/.test(text);

export const c: SourceLanguage = {
  name: "c",
  endings: [".c"],
  tags: [],
  withoutComments: withoutCComments,
  resembles: (text) => hasMain(text) && !looksLikeCpp(text),
  allowance: (limits) => limits,
};

export const cpp: SourceLanguage = {
  name: "cpp",
  endings: [".cpp", ".cc", ".cxx", ".c++", ".C"],
  tags: [],
  withoutComments: withoutCComments,
  resembles: hasMain,
  solutionHead: /\bsolution\s*\([^()]*\bvector\s*</,
  allowance: (limits) => limits,
};

export const java: SourceLanguage = {
  name: "java",
  endings: [".java"],
  tags: [],
  withoutComments: withoutCComments,
  resembles: (text) =>
    /\bvoid\s+main\s*\(/.test(text) && /\b(System|IO)\./.test(text) && !/^\s*#include/m.test(text),
  solutionHead: /\b(int|long)\s+solution\s*\(\s*(final\s+)?(int|String)\s*\[/,
  allowance: (limits) => managed(limits, limits.seconds * 2 + 1, 16),
};

export const python: SourceLanguage = {
  name: "python",
  endings: [".py"],
  tags: ["python", "python3", "py3", "pypy", "pypy3"],
  withoutComments: (text) => withEdits(text, new Script(PYTHON, text).comments()),
  resembles: (text) =>
    /^\s*(import \w+[\w, .]*$|from [\w.]+ import |def \w+\(|[\w, *]+=.*\binput\(\))/m.test(text) &&
    /\b(input|stdin|open)\b/.test(text) &&
    /\bprint ?\(|stdout\.write/.test(text),
  solutionHead: /^def\s+solution\s*\(/m,
  allowance: (limits) => interpreted(limits, 32),
};

export const javascript: SourceLanguage = {
  name: "javascript",
  endings: [".js", ".cjs", ".mjs"],
  tags: ["javascript", "node", "nodejs"],
  withoutComments: (text) => withEdits(text, new Script(JAVASCRIPT, text).comments()),
  resembles: (text) =>
    /\breadFileSync\s*\(|\bprocess\.stdin\b/.test(text) && /console\.log|stdout\.write/.test(text),
  solutionHead: /^\s*(function\s+solution\s*\(|(const|let|var)\s+solution\s*=)/m,
  allowance: (limits) => interpreted(limits, 0),
};

export const SOURCE_LANGUAGES: readonly SourceLanguage[] = [c, cpp, java, python, javascript];
