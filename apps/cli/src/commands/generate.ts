import { MAX_INPUT_BYTES } from "@gridwalk/grid-core/internal";
import type { Command } from "commander";
import { drawCase, LEAST_SIDE } from "../data/draw-case.js";
import type { Family } from "../data/families.js";
import { Random } from "../data/random.js";
import type { Case, TestData } from "../data/test-data.js";
import { Failure } from "../failure.js";
import { printAll } from "../io/output.js";
import { PROBLEM_NAMES, problemNamed } from "../problems/choose.js";
import { PROBLEMS } from "../problems/list.js";
import { seedOption, wholeNumber } from "./flags.js";

interface Flags {
  readonly seed: number;
  readonly size?: number;
  readonly cases: number;
  readonly family?: string;
}

/** The side of the largest square that the solvers take. */
const MAX_SIZE = 4096;

const EXAMPLES = `
Examples:
  gridwalk generate mirror --seed 7 --size 10
  gridwalk generate swim --cases 50 --family maze > sea.txt`;

export async function define(command: Command): Promise<void> {
  command
    .description("Write an input that is legal for the judge.")
    .argument("<problem>", PROBLEM_NAMES)
    .addOption(seedOption())
    .option(
      "--size <N>",
      "the side, which may pass the judge's limit (default: any within it)",
      wholeNumber(LEAST_SIDE, MAX_SIZE),
    )
    .option("--cases <N>", "how many cases", wholeNumber(1, MAX_INPUT_BYTES), 1)
    .option("--family <NAME>", "the kind of input (default: any, for each case)")
    .addHelpText("after", `${await familyHelp()}\n${EXAMPLES}`)
    .action(generate);
}

async function generate(name: string, flags: Flags): Promise<void> {
  const problem = problemNamed(name);
  const data = await problem.testData();
  if (flags.cases > 1 && !data.limits.manyCases) {
    throw new Failure("usage", `a ${problem.name} input holds one case; vary --seed for more`);
  }
  const families = data.families.filter(({ name }) => name === (flags.family ?? name));
  if (families.length === 0) {
    const names = data.families.map(({ name }) => name).join(", ");
    throw new Failure("usage", `${problem.name} has no family "${flags.family}"; it has ${names}`);
  }
  printAll(data.write(cases(data, families, flags), flags.cases));
}

function* cases(data: TestData, families: Family[], flags: Flags): Generator<Case> {
  const random = new Random(flags.seed);
  const size = flags.size === undefined ? undefined : { rows: flags.size, cols: flags.size };
  for (let done = 0; done < flags.cases; done++) {
    yield drawCase(data, random.pick(families), random, size);
  }
}

async function familyHelp(): Promise<string> {
  const owners = new Map<Family, string[]>();
  for (const problem of PROBLEMS) {
    for (const family of (await problem.testData()).families) {
      owners.set(family, [...(owners.get(family) ?? []), problem.name]);
    }
  }
  const lines = [...owners].map(([{ name, summary }, names]) => {
    const only = names.length < PROBLEMS.length ? ` (${names.join(", ")})` : "";
    return `  ${name.padEnd(12)}${summary}${only}`;
  });
  return `\nFamilies:\n${lines.join("\n")}`;
}
