import { type Lines, openInput } from "@gridwalk/grid-core/internal";
import { Failure, type Source } from "../failure.js";
import { locating, readSource } from "../io/source.js";
import { PROBLEMS } from "./list.js";
import type { LineShape, Problem } from "./problem.js";

const alias = ({ origin }: Problem): string => origin.replace(" ", "").toLowerCase();

/** The problems' names, for help and errors. */
export const PROBLEM_NAMES: string = PROBLEMS.map((p) => `${p.name} (${alias(p)})`).join(", ");

function lookUp(name: string): Problem | undefined {
  return PROBLEMS.find((problem) => [problem.name, alias(problem)].includes(name.toLowerCase()));
}

/** The problem with this name, or its judge's name, in any letter case. */
export function problemNamed(name: string): Problem {
  const problem = lookUp(name);
  if (problem) return problem;
  throw new Failure("usage", `unknown problem "${name}"; the problems are ${PROBLEM_NAMES}`);
}

/** Makes sense of the arguments `[problem] [file]`, either of which may be left out. */
export function chooseInput(first?: string, second?: string): { problem: Problem; source: Source } {
  if (first !== undefined && (second !== undefined || lookUp(first))) {
    return { problem: problemNamed(first), source: readSource(second) };
  }
  const source = readSource(first);
  return { problem: locating(source, () => recognise(source)), source };
}

function recognise(source: Source): Problem {
  const lines = openInput(source.bytes);
  const scout = lines.fork();
  scout.next();
  const problem = PROBLEMS.find((each) => each.recognises(shape(lines), shape(scout)));
  if (problem) return problem;
  const hint = `expected a size or a number of cases, then more; or name the problem`;
  throw lines.error("bad-header", "cannot tell which problem this input is for", hint);
}

function shape(lines: Lines): LineShape {
  return lines.done ? undefined : (lines.numbers()?.length ?? 0);
}
