#!/usr/bin/env node
import { printAnswers } from "./answers.js";
import { reporting } from "./io/reporting.js";

const args = process.argv.slice(2);
const [command, ...rest] = args;

// A plain `solve` has no flags to parse, and loading the parser would double its start-up time.
if (command === "solve" && rest.length <= 2 && !rest.some((arg) => /^-./.test(arg))) {
  reporting(() => printAnswers(rest[0], rest[1]), false);
} else {
  import("./program.js").then(({ run }) => run(args));
}
