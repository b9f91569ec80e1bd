// This runs inside an exported program, on the judge's machine.
import { Failure, InputFailure, type Origin, Problem, type Source } from "@gridwalk/problem";

/** The problem file. `export` writes it above the script. */
declare const PROBLEM_FILE: Origin;

/** Does a program's work on its standard input. `refusal` is the exit code for a bad input. */
export async function runOnInput(
  work: (problem: Problem, input: Source) => void,
  refusal: number,
): Promise<void> {
  // A line that the problem file prints must not be taken for an answer.
  console.log = console.info = console.debug = console.error;
  // Node may take the script for CommonJS or for a module, and `import()` works in both.
  const { readFileSync } = await import("node:fs");
  const file = await import(`data:text/javascript,${encodeURIComponent(PROBLEM_FILE.code)}`);
  try {
    work(new Problem(file.default, PROBLEM_FILE), { name: "<stdin>", bytes: readFileSync(0) });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const fault = error instanceof InputFailure ? error.fault : undefined;
    const place = fault ? `line ${fault.line}, column ${fault.column}: ` : "";
    console.error(`${place}${error.message}${fault ? `; ${fault.hint}` : ""}`);
    process.exitCode = fault ? refusal : 1;
  }
}
