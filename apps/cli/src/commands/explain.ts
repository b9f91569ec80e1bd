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
  faceOf,
  type Language,
  type Problem,
  type Puzzle,
  type Translated,
} from "@gridwalk/problem";
import type { Command } from "commander";
import picocolors from "picocolors";
import { tell } from "../io/language.js";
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
  readonly leftOut: readonly Translated[];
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
  if (!format)
    throw new Failure("usage", {
      en: "--out needs a name that ends in .txt, .svg or .html",
      ko: "--out의 파일 이름은 .txt, .svg, .html 중 하나로 끝나야 합니다",
    });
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
    tell({
      en: `Saved ${out}${isFirstOfMany ? `, which shows case 1 of ${choice.total}; --case picks another` : ""}`,
      ko: `저장한 파일: ${out}${isFirstOfMany ? ` (케이스 ${choice.total}개 중 첫 번째. 다른 것은 --case로 고르세요)` : ""}`,
    });
  }
  for (const note of notesOnLeftOut(choice)) tell(note);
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
  const leftOut: Translated[] = [];
  let total = 0;
  const tooLarge = (cause: Translated): Failure => {
    const advice = cases[1] > 1 ? "--case picks another case, and " : "";
    return new Failure("too-large", {
      en: `${cause.en}; ${advice}${ELSEWHERE.en}`,
      ko: `${cause.ko}. ${advice && "--case로 다른 케이스를 고를 수 있고, "}${ELSEWHERE.ko}`,
    });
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
      const cause = {
        en: cases[1] > 1 ? `case ${total}: ${excess.en}` : excess.en,
        ko: `${cases[1] > 1 ? `${total}번 케이스의 ` : ""}${excess.ko}`,
      };
      if (only || faceOf(puzzle).rows > rows[1] || puzzle.cols > cols[1]) throw tooLarge(cause);
      leftOut.push(cause);
    }
  };
  const puzzles = checkedCases(format, wanted());
  if (total === 0)
    throw new Failure("usage", {
      en: "the input has no cases to draw",
      ko: "입력에 그릴 케이스가 없습니다",
    });
  if (puzzles.length > 0) return { puzzles, numbers, total, leftOut };
  if (leftOut[0]) throw tooLarge(leftOut[0]);
  throw new Failure("usage", {
    en: `there is no case ${only}: the input has ${counted(total, "case")}`,
    ko: `${only}번 케이스는 없습니다. 입력의 케이스는 ${total}개입니다`,
  });
}

function notesOnLeftOut({ leftOut }: Choice): Translated[] {
  if (leftOut.length === 0) return [];
  const named = leftOut
    .slice(0, MOST_NAMED)
    .map(({ en, ko }) => ({ en: `Left out ${en}.`, ko: `그리지 않음: ${ko}.` }));
  const more = leftOut.length - named.length;
  const rest = {
    en: `Left out ${counted(more, "more case")} too.`,
    ko: `그 밖에 ${more}개도 그리지 않았습니다.`,
  };
  const advice = {
    en: "To see such a case, choose it with --case, in a format that draws larger grids.",
    ko: "이런 케이스를 보려면 --case로 고르고, 더 큰 격자를 그리는 형식을 쓰세요.",
  };
  return [...named, ...(more > 0 ? [rest] : []), advice];
}

function titleOf(
  { language = "en" }: Subject,
  name: string,
  number: number,
  total: number,
): string {
  const which = { en: `case ${number} of ${total}`, ko: `케이스 ${total}개 중 ${number}번` };
  return total === 1 ? name : `${name}, ${which[language]}`;
}

function asFile(format: Format, subject: Subject, choice: Choice, name: string): string {
  const { puzzles, numbers, total, leftOut } = choice;
  const lack = {
    en: `left out as too large: ${counted(leftOut.length, "case")}`,
    ko: `너무 커서 뺀 케이스 ${leftOut.length}개`,
  };
  const note = leftOut.length > 0 ? ` (${lack[subject.language ?? "en"]})` : "";
  const title = (puzzles.length === 1 ? titleOf(subject, name, numbers[0]!, total) : name) + note;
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
    const title = options.colours.underline(titleOf(subject, name, numbers[index]!, total));
    return `${title}\n${drawText(subject, puzzle, options)}`;
  });
  return texts.join("\n\n");
}
