import { extname } from "node:path";
import {
  checkedCases,
  drawPage,
  drawSvg,
  drawText,
  ELSEWHERE,
  excessOf,
  type Format,
  type Numbering,
  type Subject,
  type TextOptions,
} from "@gridwalk/draw";
import {
  counted,
  escapeControls,
  Failure,
  type Language,
  type Problem,
  type Puzzle,
} from "@gridwalk/problem";
import type { Command } from "commander";
import picocolors from "picocolors";
import { print } from "../io/output.js";
import { checkSavable, save } from "../io/save.js";
import { locating } from "../io/source.js";
import { type Colours, coloursFor, widthOf } from "../io/terminal.js";
import { hasSecrets } from "../judge/secrets.js";
import { chooseInput } from "../problems/input.js";
import { PROBLEM_HELP } from "../problems/open.js";
import { wholeNumber } from "./flags.js";

const EXAMPLES = `
Examples:
  gridwalk explain maze.txt                          draw every case in the terminal
  gridwalk explain maze.txt --case 2 --out two.svg   make a picture for a slide
  gridwalk explain maze.txt --out maze.html          make a player that works offline`;

const FORMATS = new Map<string, Format>([
  [".txt", "text"],
  [".svg", "SVG"],
  [".html", "HTML"],
]);

interface Flags {
  readonly case?: number;
  readonly out?: string;
  readonly force?: true;
  readonly lang: Language;
}

/** The cases to draw, with their numbers in the input. */
interface Choice extends Numbering {
  readonly puzzles: readonly Puzzle[];
  /** For each case that is left out, why it is too large. */
  readonly leftOut: readonly string[];
}

const MOST_NAMED = 3;

export function define(command: Command): void {
  command
    .description("Show the route, and the state that the grid hides.")
    .argument("[problem]", `${PROBLEM_HELP}; monocycle, swim and mirror may be left out`)
    .argument("[file]", "the input; standard input if left out, or -")
    .option("--case <K>", "draw only this case, counted from 1", wholeNumber(1))
    .option("--out <FILE>", "save as text (.txt), a picture (.svg) or a player (.html)")
    .option("--force", "let --out replace a file")
    .addHelpText("after", EXAMPLES)
    .action(explain);
}

async function explain(
  first: string | undefined,
  second: string | undefined,
  flags: Flags,
): Promise<void> {
  const { out, force, lang: language } = flags;
  const format = out === undefined ? "text" : FORMATS.get(extname(out).toLowerCase());
  if (!format) throw new Failure("usage", "--out needs a name that ends in .txt, .svg or .html");
  const { problem, entry, source } = await chooseInput(first, second);
  // Standard input may be a file too, by the shell's redirection.
  const saving = { force, inputs: [source.name, 0] };
  if (out !== undefined) checkSavable([out], saving);

  const subject = {
    problem,
    language,
    art: await entry?.art?.(),
    hidesCode: hasSecrets({ problem, entry }),
  };
  const only = flags.case ?? (format === "SVG" ? 1 : undefined);
  const choice = locating(source, () => choose(problem, source.bytes, only, format));
  const name = escapeControls(source.name);
  if (out === undefined) {
    const width = widthOf(process.stdout);
    print(asText(subject, choice, name, { colours: coloursFor(process.stdout), width }));
  } else {
    save([{ path: out, content: asFile(format, subject, choice, name) }], saving);
    const isFirstOfMany = format === "SVG" && flags.case === undefined && choice.total > 1;
    const note = isFirstOfMany
      ? `, which shows case 1 of ${choice.total}; --case picks another`
      : "";
    process.stderr.write(`Saved ${escapeControls(out)}${note}\n`);
  }
  process.stderr.write(noteOnLeftOut(choice));
}

/**
 * Reads to the end, so that a fault anywhere in the input is reported, and nothing drawn. A grid
 * that is too large is left out if the judge could set it, and otherwise refused at once.
 */
function choose(
  problem: Problem,
  input: Uint8Array,
  only: number | undefined,
  format: Format,
): Choice {
  const { rows, cols, cases } = problem.layout;
  const numbers: number[] = [];
  const leftOut: string[] = [];
  let total = 0;
  const tooLarge = (cause: string): Failure => {
    const advice = cases[1] > 1 ? "--case picks another case, and " : "";
    return new Failure("too-large", `${cause}; ${advice}${ELSEWHERE}`);
  };
  const wanted = function* (): Generator<Puzzle> {
    for (const puzzle of problem.read(input)) {
      if (++total !== (only ?? total)) continue;
      const excess = excessOf(format, puzzle);
      if (!excess) {
        numbers.push(total);
        yield puzzle;
        continue;
      }
      const cause = cases[1] > 1 ? `case ${total}: ${excess}` : excess;
      if (only || puzzle.rows > rows[1] || puzzle.cols > cols[1]) throw tooLarge(cause);
      leftOut.push(cause);
    }
  };
  const puzzles = checkedCases(format, wanted());
  if (total === 0) throw new Failure("usage", "the input has no cases to draw");
  if (puzzles.length > 0) return { puzzles, numbers, total, leftOut };
  if (leftOut[0]) throw tooLarge(leftOut[0]);
  throw new Failure("usage", `there is no case ${only}: the input has ${counted(total, "case")}`);
}

function noteOnLeftOut({ leftOut }: Choice): string {
  if (leftOut.length === 0) return "";
  const named = leftOut.slice(0, MOST_NAMED).map((cause) => `Left out ${cause}.\n`);
  const more = leftOut.length - named.length;
  const rest = more > 0 ? `Left out ${counted(more, "more case")} too.\n` : "";
  return `${named.join("")}${rest}To see such a case, choose it with --case, in a format that draws larger grids.\n`;
}

function titleOf(name: string, number: number, total: number): string {
  return total === 1 ? name : `${name}, case ${number} of ${total}`;
}

function asFile(format: Format, subject: Subject, choice: Choice, name: string): string {
  const { puzzles, numbers, total, leftOut } = choice;
  const note =
    leftOut.length > 0 ? ` (left out as too large: ${counted(leftOut.length, "case")})` : "";
  const title = (puzzles.length === 1 ? titleOf(name, numbers[0]!, total) : name) + note;
  if (format === "SVG") return drawSvg(subject, puzzles[0]!, title);
  if (format === "HTML") return drawPage(subject, puzzles, title, undefined, { numbers, total });
  const colours = picocolors.createColors(false);
  return asText(subject, choice, name, { colours, width: Infinity });
}

function asText(
  subject: Subject,
  { puzzles, numbers, total }: Choice,
  name: string,
  options: TextOptions & { readonly colours: Colours },
): string {
  const texts = puzzles.map((puzzle, index) => {
    const title = options.colours.underline(titleOf(name, numbers[index]!, total));
    return `${title}\n${drawText(subject, puzzle, options)}`;
  });
  return texts.join("\n\n");
}
