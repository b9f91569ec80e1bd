import { Failure, InputFailure } from "@gridwalk/problem";
import type { Code } from "./code.js";

/** No verdict: the file is a part of some larger project. */
export function missingMain({ path }: Code): Failure {
  const advice = "name the function that reads the input main, or add one that calls it";
  return new Failure("cannot-run", `${path} has no main function: ${advice}`);
}

/** No verdict: the program needs `name`, which is not here. It points at the line that asks. */
export function missingPart(code: Code, name: string): Failure {
  const lines = code.text.split("\n");
  const asks = (text: string): boolean =>
    text.includes(name) && /\b(include|import|require)\b/.test(text);
  const index = Math.max(lines.findIndex(asks), 0);
  return new InputFailure(
    { name: code.path, bytes: new TextEncoder().encode(code.text) },
    {
      code: "cannot-run",
      message: `the program needs ${name}, which was not found`,
      hint: "remove this line, or put what it needs into this file",
      line: index + 1,
      column: Math.max(lines[index]!.indexOf(name), 0) + 1,
    },
  );
}
