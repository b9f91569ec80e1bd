import { validateInput } from "@gridwalk/problem";
import { runOnInput } from "./embedded.js";

// The package format fixes these exit codes.
const [LEGAL, ILLEGAL] = [42, 43];

runOnInput((problem, input) => {
  validateInput(problem, input);
  process.exitCode = LEGAL;
}, ILLEGAL);
