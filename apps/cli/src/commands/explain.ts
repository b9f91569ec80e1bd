import { extname } from "node:path";
import type { Board } from "@gridwalk/grid-core/internal";
import type { Command } from "commander";
import picocolors from "picocolors";
import { drawPage, drawSvg, drawText } from "../draw/index.js";
import { checkedCases, type Form } from "../draw/limits.js";
import type { TextOptions } from "../draw/text/text.js";
import { Failure } from "../failure.js";
import { print } from "../io/output.js";
import { checkSavable, save } from "../io/save.js";
import { locating } from "../io/source.js";
import { coloursFor, escapeControls, widthOf } from "../io/terminal.js";
import { chooseInput, PROBLEM_NAMES } from "../problems/choose.js";
import type { Problem } from "../problems/problem.js";
import { counted } from "../words.js";
import { wholeNumber } from "./flags.js";

const EXAMPLES = `
Examples:
  gridwalk explain maze.txt                          draw every case in the terminal
  gridwalk explain maze.txt --case 2 --out two.svg   make a picture for a slide
  gridwalk explain maze.txt --out maze.html          make a player that works offline`;

const FORMS = new Map<string, Form>([
  [".txt", "text"],
  [".svg", "SVG"],
  [".html", "HTML"],
]);

interface Flags {
  readonly case?: number;
  readonly out?: string;
  readonly force?: true;
}

/** The cases to draw, which follow one another from number `first`, of `total` in the input. */
interface Choice {
  readonly puzzles: readonly Board[];
  readonly first: number;
  readonly total: number;
}

export function define(command: Command): void {
  command
    .description("Show the route, and the state that the grid hides.")
    .argument("[problem]", `${PROBLEM_NAMES}; recognised from the input if left out`)
    .argument("[file]", "the input; standard input if left out, or -")
    .option("--case <K>", "draw only this case, counted from 1", wholeNumber(1))
    .option("--out <FILE>", "save as text (.txt), a picture (.svg) or a player (.html)")
    .option("--force", "let --out replace a file")
    .addHelpText("after", EXAMPLES)
    .action(explain);
}

async function explain(first?: string, second?: string, flags: Flags = {}): Promise<void> {
  const { out, force } = flags;
  const form = out === undefined ? "text" : FORMS.get(extname(out).toLowerCase());
  if (!form) throw new Failure("usage", "--out needs a name that ends in .txt, .svg or .html");
  const { problem, source } = chooseInput(first, second);
  // Standard input may be a file too, by the shell's redirection.
  const saving = { force, inputs: [source.name, 0] };
  if (out !== undefined) checkSavable([out], saving);

  const solver = await problem.solver();
  const only = flags.case ?? (form === "SVG" ? 1 : undefined);
  const choice = locating(source, () => choose(() => solver.readPuzzles(source.bytes), only, form));
  const name = escapeControls(source.name);
  if (out === undefined) {
    const width = widthOf(process.stdout);
    print(await asText(problem, choice, name, { colours: coloursFor(process.stdout), width }));
    return;
  }

  save([{ path: out, content: await asFile(form, problem, choice, name) }], saving);
  const leftOut = flags.case === undefined && choice.puzzles.length < choice.total;
  const note = leftOut ? `, which shows case 1 of ${choice.total}; --case picks another` : "";
  process.stderr.write(`Saved ${escapeControls(out)}${note}\n`);
}

/** Reads to the end first, so that a fault anywhere in the input is reported, and nothing drawn. */
function choose(read: () => Iterable<Board>, only: number | undefined, form: Form): Choice {
  let total = 0;
  let chosen: Board | undefined;
  for (const puzzle of read()) if (++total === only) chosen = puzzle;
  if (total === 0) throw new Failure("usage", "the input has no cases to draw");
  if (only === undefined) return { puzzles: checkedCases(form, read()), first: 1, total };
  if (chosen) return { puzzles: [chosen], first: only, total };
  throw new Failure("usage", `there is no case ${only}: the input has ${counted(total, "case")}`);
}

function titleOf(name: string, number: number, total: number): string {
  return total === 1 ? name : `${name}, case ${number} of ${total}`;
}

function asFile(form: Form, problem: Problem, choice: Choice, name: string): Promise<string> {
  const { puzzles, first, total } = choice;
  const title = puzzles.length === 1 ? titleOf(name, first, total) : name;
  if (form === "SVG") return drawSvg(problem, puzzles[0]!, title);
  if (form === "HTML") return drawPage(problem, puzzles, title);
  return asText(problem, choice, name, {
    colours: picocolors.createColors(false),
    width: Infinity,
  });
}

async function asText(
  problem: Problem,
  { puzzles, first, total }: Choice,
  name: string,
  options: TextOptions,
): Promise<string> {
  const texts: string[] = [];
  for (const [index, puzzle] of puzzles.entries()) {
    const title = options.colours.underline(titleOf(name, first + index, total));
    texts.push(`${title}\n${await drawText(problem, puzzle, options)}`);
  }
  return texts.join("\n\n");
}
