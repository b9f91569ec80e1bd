#!/usr/bin/env node
import { recognise, type Solver, tunedNamed } from "@gridwalk/catalogue/tuned";
import { isOneLine, type Source } from "@gridwalk/problem";
import { printAnswers } from "./answers.js";
import { reporting } from "./io/reporting.js";
import { locating, readSource } from "./io/source.js";

const args = process.argv.slice(2);
const [command, ...words] = args;
// Loading the flag parser and the catalogue would double the start-up time of a plain `solve`.
if (command === "solve" && words.length <= 2 && !words.some((word) => /^-./.test(word))) {
  reporting(() => solve(...words), false);
} else import("./program.js").then(({ run }) => run(args));

async function solve(first = "-", second?: string): Promise<void> {
  const named = tunedNamed(first);
  if (named) return answer(named, readSource(second));
  // A bare word, a number or a Korean title may be a problem's name, and a .js or .mjs file is a problem file.
  if (second !== undefined || /^[a-z][a-z\d-]*$|^\d+$|\.m?js$|\p{sc=Hangul}/iu.test(first)) {
    return (await import("./solve-by-rules.js")).solveAny(first, second);
  }
  const source = { ...readSource(first), unnamed: true };
  const solver = locating(source, () => recognise(source.bytes));
  return answer(solver, source);
}

async function answer(solver: Solver, source: Source): Promise<void> {
  if (!locating(source, () => isOneLine(source.bytes))) return printAnswers(solver, source);
  await (await import("./solve-by-rules.js")).solveOneLine(solver.name, source);
}
