import type { Command } from "commander";
import { printAnswers } from "../answers.js";
import { PROBLEM_NAMES } from "../problems/choose.js";

const EXAMPLES = `
Examples:
  gridwalk solve maze.txt              recognise the problem, and print the answers
  gridwalk solve boj2151 < house.txt   name the problem, and read standard input
  gridwalk solve sea.txt --json        give each route, step by step`;

export function define(command: Command): void {
  command
    .description("Print the exact answers, byte for byte as the judge wants them.")
    .argument("[problem]", `${PROBLEM_NAMES}; recognised from the input if left out`)
    .argument("[file]", "the input; standard input if left out, or -")
    .option("--json", "print one JSON document, with every route")
    .addHelpText("after", EXAMPLES)
    .action(printAnswers);
}
