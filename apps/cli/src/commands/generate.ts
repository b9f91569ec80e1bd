import { type Families, familiesOf, generatePuzzle, leastSquare, Random } from "@gridwalk/cases";
import { CATALOGUE, extrasOf, problemOf } from "@gridwalk/catalogue";
import type { Size } from "@gridwalk/grid-core";
import { MAX_INPUT_BYTES } from "@gridwalk/grid-core/internal";
import {
  Failure,
  mustBeIn,
  type Problem,
  type Puzzle,
  rangeInWords,
  writeInput,
} from "@gridwalk/problem";
import type { Command } from "commander";
import { printAll } from "../io/output.js";
import { type Opened, openProblem, PROBLEM_HELP } from "../problems/open.js";
import { seedOption, wholeNumber } from "./flags.js";

interface Flags {
  readonly seed: number;
  readonly size?: string;
  readonly cases?: number;
  readonly family?: string;
}

/** The side of the largest square that the solvers take. */
const MAX_SIZE = 4096;

const NOTES = `
A problem whose cases always have a route has no no-route or barrier family.
A problem file with a generator of its own also has the family "own".
With layers, --size is each layer's side. On a line, it is the largest point.
A problem's other numbers, such as K, are chosen at random within their limits.

Examples:
  gridwalk generate mirror --seed 7 --size 10
  gridwalk generate swim --cases 50 --family maze > sea.txt`;

export async function define(command: Command): Promise<void> {
  command
    .description("Write an input that is legal for the judge.")
    .argument("<problem>", PROBLEM_HELP)
    .addOption(seedOption())
    .option("--size <N>", "the side, which may pass the judge's limit (default: any within it)")
    .option(
      "--cases <N>",
      "how many cases (default: 1, or the fewest allowed)",
      wholeNumber(1, MAX_INPUT_BYTES),
    )
    .option("--family <NAME>", "the kind of input (default: any, for each case)")
    .addHelpText("after", `${await familyHelp()}\n${NOTES}`)
    .action(generate);
}

async function generate(name: string, flags: Flags): Promise<void> {
  const opened = await openProblem(name);
  const { problem } = opened;
  const count = caseCount(problem, flags.cases);
  const size = flags.size === undefined ? undefined : sizeFor(problem, flags.size);
  const families = await familiesFor(opened, flags.family);
  const random = new Random(flags.seed);
  // The first is made before anything is printed, so that a faulty problem prints no half input.
  const first = generatePuzzle(problem, families, random, size);
  function* puzzles(): Generator<Puzzle> {
    yield first;
    for (let done = 1; done < count; done++) yield generatePuzzle(problem, families, random, size);
  }
  printAll(writeInput(problem.layout, puzzles(), count));
}

function caseCount({ name, layout }: Problem, asked: number | undefined): number {
  const [least, most] = layout.cases;
  if (asked === undefined || (asked >= least && asked <= most)) return asked ?? least;
  const holds = most === 1 ? "one case" : `${rangeInWords(layout.cases)} cases`;
  const advice = asked > most ? "; vary --seed for more" : "";
  throw new Failure("usage", {
    en: `a ${name} input holds ${holds}${advice}`,
    ko: `${name} 입력의 케이스 수는 ${mustBeIn(layout.cases)}${advice && ". 더 필요하면 --seed를 바꿔 보세요"}`,
  });
}

/** A square of that side, except that a length which the input does not state stays as it is. */
function sizeFor({ name, layout }: Problem, text: string): Size {
  const side = /^\d+$/.test(text) ? Number(text) : Number.NaN;
  if (layout.isLine) {
    if (side >= 0 && side < layout.cols[1]) return { rows: 1, cols: side + 1 };
    throw badSize(name, 0, layout.cols[1] - 1);
  }
  const stated = layout.before.flat().flatMap((slot) => (slot.holds === "size" ? slot.name : []));
  const along = (axis: keyof Size): number =>
    stated.includes(axis) || stated.includes("side") ? side : layout[axis][0];
  const size = { rows: along("rows"), cols: along("cols") };
  if (stated.length === 0 && (size.rows !== side || size.cols !== side)) {
    const fixed = `${size.rows} by ${size.cols}`;
    throw new Failure("usage", {
      en: `a ${name} grid is always ${fixed}; leave out --size`,
      ko: `${name} 격자는 항상 ${size.rows}×${size.cols} 크기입니다. --size를 빼세요`,
    });
  }
  const least = leastSquare(layout);
  if (!(side >= least && side <= MAX_SIZE)) throw badSize(name, least, MAX_SIZE);
  return size;
}

function badSize(name: string, least: number, most: number): Failure {
  return new Failure("usage", {
    en: `--size for ${name} is a whole number from ${least} to ${most}`,
    ko: `${name}의 --size는 ${least} 이상 ${most} 이하의 정수여야 합니다`,
  });
}

async function familiesFor(opened: Opened, wanted: string | undefined): Promise<Families> {
  const all = familiesOf(opened.problem, (await extrasOf(opened.entry)).families);
  // An author's generator may not keep to the size that is asked for.
  if (wanted === undefined) return all.filter(({ isFinal }) => !isFinal);
  const family = all.find(({ name }) => name === wanted);
  if (family) return [family];
  const names = all.map(({ name }) => name).join(", ");
  throw new Failure("usage", {
    en: `${opened.problem.name} has no family "${wanted}"; it has ${names}`,
    ko: `${opened.problem.name}에는 "${wanted}" 유형이 없습니다. 있는 유형: ${names}`,
  });
}

async function familyHelp(): Promise<string> {
  const [usual, own] = [new Set<string>(), new Set<string>()];
  for (const entry of CATALOGUE) {
    const { families } = await extrasOf(entry);
    for (const family of familiesOf(problemOf(entry), families)) {
      const only = families?.includes(family) ? `${entry.file.name} only: ` : "";
      (only ? own : usual).add(`  ${family.name.padEnd(12)}${only}${family.summary}`);
    }
  }
  return ["\nFamilies:", ...usual, ...own].join("\n");
}
