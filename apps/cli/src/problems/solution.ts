import { readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { decode } from "@gridwalk/languages/decode";
import { ProblemFailure } from "@gridwalk/problem";
import { systemCause } from "../io/system-error.js";
import type { Opened } from "./open.js";

/** A right program for a problem. */
export interface Solution {
  readonly fileName: string;
  readonly code: string;
}

/** The bundled model solution, or the one that a problem file names. */
export function solutionOf({ problem, entry }: Opened): Solution | undefined {
  if (entry) return { fileName: "solution.cpp", code: entry.solutions.cpp };
  const { solutionPath, origin } = problem;
  if (solutionPath === undefined) return undefined;
  try {
    const code = decode(readFileSync(resolve(dirname(origin.path), solutionPath)));
    return { fileName: basename(solutionPath), code };
  } catch (error) {
    const cause = `cannot read ${solutionPath}: ${systemCause(error).en}`;
    throw new ProblemFailure(origin.path, "solution", cause);
  }
}
