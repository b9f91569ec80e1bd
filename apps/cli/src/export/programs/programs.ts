import { basename, extname } from "node:path";
import type { Problem } from "@gridwalk/problem";
import type { Solution } from "../../problems/solution.js";
import { type Files, inFolder } from "../files.js";
import solverScript from "./solver.script.ts?script";
import validatorScript from "./validator.script.ts?script";

/** The files for `input_validators`: the checks of `gridwalk validate`, for this problem alone. */
export function validatorOf(problem: Problem): Files {
  const purpose = "Exits with 42 if its standard input is a legal input, and with 43 if not.";
  return nodeProgram("validate.js", withProblemFile(problem, purpose, validatorScript));
}

/** The files for `submissions/accepted`: the solution, or else a program that runs the rules. */
export function acceptedOf(problem: Problem, solution: Solution | undefined): Files {
  if (!solution) {
    const purpose = "Solves its standard input by a search with the problem's own rules.";
    return nodeProgram("from_rules.js", withProblemFile(problem, purpose, solverScript));
  }
  const { fileName, code } = solution;
  const ending = extname(fileName).replace(/[^\w.]/g, "_");
  // The format allows only these characters in a name.
  const name = /^\w[\w.-]*$/.test(fileName) ? fileName : `solution${ending}`;
  return /^\.[cm]?js$/.test(ending) ? nodeProgram(name, code) : new Map([[name, code]]);
}

/** One script that needs nothing but Node. */
function withProblemFile({ origin }: Problem, purpose: string, script: string): string {
  const file = { path: basename(origin.path), code: origin.code.split("\n") };
  return `// ${purpose}
// Written by gridwalk (MIT licence): first the problem file, and then the code that runs it.
const PROBLEM_FILE = ${JSON.stringify(file, null, 2)};
PROBLEM_FILE.code = PROBLEM_FILE.code.join("\\n");
${script}`;
}

/**
 * problemtools limits the address space of a lone source file, and Node cannot start under that
 * limit. It sets none for a folder with `build` and `run` scripts, so a Node program gets one.
 */
function nodeProgram(name: string, code: string): Files {
  return inFolder(basename(name, extname(name)), [
    [name, code],
    ["build", `#!/bin/sh\nexec node --check ${name}\n`],
    ["run", `#!/bin/sh\nexec node "$(dirname "$0")/${name}"\n`],
  ]);
}
