// Only a problem that asks for a function loads this, since it brings two grammars.
import { CALLERS, callOf } from "@gridwalk/languages";
import type { Problem } from "@gridwalk/problem";
import type { ProgramLanguage } from "../judge/result.js";

export { describeCall } from "@gridwalk/languages";

/** What the editor starts from, for a problem whose solution is a function. C has no such form. */
export function startersOf(problem: Problem): Partial<Record<ProgramLanguage, string>> {
  const head = (language: ProgramLanguage): string => CALLERS[language].signature(callOf(problem)!);
  return {
    python: `${head("python")}\n    answer = 0\n    return answer\n`,
    javascript: `${head("javascript")} {\n    let answer = 0;\n    return answer;\n}\n`,
    cpp: `#include <string>\n#include <vector>\nusing namespace std;\n\n${head("cpp")} {\n    int answer = 0;\n    return answer;\n}\n`,
    java: `${head("java")}\n`,
  };
}
