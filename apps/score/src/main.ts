import { CATALOGUE } from "@gridwalk/catalogue";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { type Subject, subjectOf, switches } from "./arena.js";
import { boardOf, gradeOf, type Score } from "./board.js";
import { scoreBugs } from "./bugs.js";
import { scoreFolder, scoreMutants, scoreSlips } from "./sources.js";

interface Settings {
  readonly seeds: number[];
  readonly mutants: number;
  readonly draw: number;
  readonly problems?: string[];
  readonly folder?: string;
  readonly without?: string[];
}

const GROUPS = {
  mutants: (subject: Subject, { mutants, draw }: Settings) => scoreMutants(subject, mutants, draw),
  bugs: scoreBugs,
  slips: scoreSlips,
};
type Group = keyof typeof GROUPS;

function count(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number.");
}

async function score(named: Group[], settings: Settings): Promise<void> {
  const { problems, seeds, folder } = settings;
  const groups = named.length > 0 || folder ? named : (Object.keys(GROUPS) as Group[]);
  const scores: Score[] = [];
  for (const entry of CATALOGUE.filter(({ file }) => problems?.includes(file.name) ?? true)) {
    const subject = await subjectOf(entry, seeds, settings.without ?? []);
    const all = groups.map((group) => GROUPS[group](subject, settings));
    for (const some of folder ? [...all, scoreFolder(subject, folder)] : all) {
      for await (const each of some) {
        scores.push(each);
        printMiss(each);
      }
    }
  }
  console.table(boardOf(scores));
}

function printMiss({ group, program, seed, isCaught, naming }: Score): void {
  const grade = naming && gradeOf(naming);
  if (isCaught === (group === "outside, right")) {
    console.log(`${isCaught ? "failed" : "passed"}\tseed ${seed}\t${program}`);
  } else if (grade && grade !== "named" && (naming.given || naming.ids?.length)) {
    console.log(`${grade}\tseed ${seed}\t${program}\t${naming.given ?? ""}`);
  }
}

await new Command("npm run score --")
  .description("Count the wrong programs that are caught, named, and named wrongly. Needs g++.")
  .addArgument(new Argument("[groups...]").choices(Object.keys(GROUPS)))
  .option("--seeds <list>", "the suites' seeds", (text) => text.split(",").map(count), [1, 2])
  .option("--mutants <count>", "how many to draw for each problem", count, 10)
  .option("--draw <seed>", "the seed that draws the mutants", count, 1)
  .option("--folder <path>", "score the programs in PATH/PROBLEM, labelled in PATH/labels.json")
  .addOption(
    new Option("--problems <names...>", "keep to these").choices(
      CATALOGUE.map(({ file }) => file.name),
    ),
  )
  .addOption(
    new Option("--without <names...>", "switch off parts of the suite, or experiments").choices(
      switches(),
    ),
  )
  .action(score)
  .parseAsync();
