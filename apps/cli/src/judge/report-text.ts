import { type Art, drawCompact, drawText } from "@gridwalk/draw";
import { VERDICT_WORDS, type Verdict } from "@gridwalk/judge";
import { escapeControls, Failure } from "@gridwalk/problem";
import {
  type Counterexample,
  placedSentenceOf,
  REPORT_WORDS,
  type Report,
  type ReportWords,
  type ShownInput,
  summaryOf,
} from "@gridwalk/report";
import stringWidth from "string-width";
import type { Colours } from "../io/terminal.js";
import type { Flags } from "./flags.js";
import { quoted } from "./repeat.js";
import {
  beside,
  clipped,
  clippedAtStart,
  INDENT,
  type Lines,
  stacked,
  widthOfLines,
  wrapped,
} from "./report-text-layout.js";
import { painted } from "./sheet.js";
import type { Subject } from "./subject.js";

export interface ReportOptions {
  readonly colours: Colours;
  readonly width: number;
  /** Set for the report that `--out` saves, which need not fit a screen. */
  readonly whole?: boolean;
  /** The command's flags. With `input` the suite was not run, and with `out` the report is saved. */
  readonly flags?: Pick<Flags, "input" | "out">;
}

/** The screen that a report fits. One line of its 40 is left for the shell's next prompt. */
const SCREEN = { width: 80, height: 39 };
const LEAST_WIDTH = 40;
/** The lines of an output that are shown: on the screen, and in the saved report. */
const OUTPUT_LINES = { screen: 6, whole: 200 };
/** An input that does not fit the screen is printed above it, if it has at most this many lines. */
const MOST_INPUT_LINES = 60;
/** The same for a function's argument, by the characters of its input: a grid of 25 by 25. */
const MOST_ARGUMENTS = 1300;
/** No legal input has a longer line, but an output may. */
const LONGEST_LINE = 10_000;

/** What each part of a report is made from. */
interface Page {
  readonly subject: Subject;
  readonly verdict: Verdict;
  readonly words: ReportWords;
  readonly art: Art | undefined;
  readonly colours: Colours;
  readonly width: number;
  readonly flags: ReportOptions["flags"];
}

/** The report on one program. Its warnings go to standard error, and so are not in it. */
export async function asText(
  subject: Subject,
  report: Report,
  { colours, width: given, whole = false, flags }: ReportOptions,
): Promise<string> {
  const { counterexample, verdict, warnings, program } = report;
  const { language } = subject;
  const words = REPORT_WORDS[language];
  const notes = report.notes.map((note) => placedSentenceOf(note, program, language));
  const width = Math.max(Math.min(given, SCREEN.width), LEAST_WIDTH);
  const page = {
    verdict,
    subject,
    words,
    colours,
    width,
    flags,
    art: counterexample && (await subject.entry?.art?.()),
  };
  // The warnings follow on the same screen.
  const warningLines = warnings.flatMap((note) =>
    `${words.warning} ${placedSentenceOf(note, program, language)}`.split("\n"),
  );
  const taken = warningLines.reduce((sum, line) => sum + Math.ceil(stringWidth(line) / width), 0);
  const height = SCREEN.height - Math.min(taken, SCREEN.height / 4);
  const head = headOf(page, report);
  const lines = (): Lines => {
    if (verdict === "CE") {
      return stacked(head, excerpt(page, notes.join("\n"), { lines: height - 3, isFolded: true }));
    }
    const said = [...head, ...notes.flatMap((note) => paragraphsOf(note, width))];
    const isGiven = flags?.input !== undefined;
    if (!counterexample) return isGiven ? [...said, ...wrapped(words.onlyThisInput, width)] : said;
    const findings = stacked(said, findingsOf(page, report));
    if (whole) return wholeReport(page, findings, counterexample);
    // All of the error output goes first, where it can scroll away and leave the rest on the screen.
    const errors = isGiven ? errorsOf(page, counterexample, Infinity) : [];
    const isLong = errors.length > OUTPUT_LINES.screen + 1;
    return stacked(isLong ? errors : [], fitted(page, findings, counterexample, height));
  };
  return `${lines().join("\n")}\n`;
}

function headOf({ subject, colours, width }: Page, report: Report): Lines {
  const { verdict } = report;
  const words = `: ${VERDICT_WORDS[verdict][subject.language]}`;
  const room = width - verdict.length - 2 - stringWidth(words);
  const name = clippedAtStart(escapeControls(subject.name), room);
  const summary = verdict === "CE" ? [] : wrapped(summaryOf(report)[subject.language], width);
  return [`${painted(verdict, colours)}  ${name}${words}`, ...summary];
}

/** A note, and below it the line that it quotes. */
function paragraphsOf(note: string, width: number, first = INDENT): Lines {
  return note
    .split("\n")
    .flatMap((part, index) => wrapped(part, width, index === 0 ? first : INDENT, INDENT));
}

/** The facts first, and then the name as their usual cause. */
function findingsOf({ subject: { language }, words, colours, width }: Page, report: Report): Lines {
  const { evidence, mistake, hint, program } = report;
  const facts = evidence.flatMap((fact) =>
    paragraphsOf(placedSentenceOf(fact, program, language), width, "- "),
  );
  const title = mistake ? `${words.mistake}: ${escapeControls(mistake.id)}` : words.hint;
  const advice = (mistake ?? hint)?.[language];
  const cause = advice ? [colours.bold(clipped(title, width)), ...wrapped(advice, width)] : [];
  return stacked(facts.length > 0 ? [colours.bold(words.evidence), ...facts] : [], cause);
}

/** The roomiest layout that fits. The input is easiest to copy where nothing stands beside it. */
function fitted(
  page: Page,
  findings: Lines,
  counterexample: Counterexample,
  height: number,
): Lines {
  const { words, width } = page;
  const inputOf = (lines: number): Lines => inputIn(page, words.input, counterexample, lines);
  const input = inputOf(MOST_INPUT_LINES);
  const outputs = outputsOf(page, counterexample, OUTPUT_LINES.screen);
  const [tall, wide] = [stacked(...outputs), beside(width, ...outputs)];
  const end = nextSteps(page, false);
  const room = height - findings.length - end.length - 2;
  const picture = pictureOf(page, counterexample, room - 2);
  const drawing = picture && [picture.title, ...picture.grid];
  const shown = (lines: Lines): Lines => (picture ? [...lines, picture.legend] : lines);
  const withoutInput = [
    stacked(wide, shown(drawing ?? [])),
    shown(beside(width, drawing ?? [], tall)),
  ];
  const bodies = [
    ...withoutInput.map((rest) => stacked(input, rest)),
    stacked(wide, shown(beside(width, input, drawing ?? []))),
    shown(beside(width, input, drawing ?? [], tall)),
    ...(picture ? [] : [beside(width, input, tall)]),
  ];
  const body = bodies.find(({ length }) => length <= room);
  if (body) return stacked(findings, body, end);
  // The input scrolls away, and the verdict is given again below it.
  const rest = withoutInput.find(({ length }) => length <= room) ?? wide;
  const { input: text } = counterexample;
  const isWhole = page.subject.problem.function
    ? text.length <= MOST_ARGUMENTS
    : input.length > text.split("\n").length - 1 && widthOfLines(input) < width;
  if (isWhole) return stacked(findings.slice(0, 1), input, findings, rest, end);
  const cut = stacked(findings, inputOf(Math.max(room - wide.length - 3, 1)), wide, end);
  const { smaller } = counterexample;
  const above = smaller && inputIn(page, words.smallerInput, smaller, MOST_INPUT_LINES);
  return above ? stacked(findings.slice(0, 1), above, cut) : cut;
}

/** A run's input under a title. A function's is its arguments, on one line where that fits. */
function inputIn(
  page: Page,
  title: string,
  { input, argument: text }: ShownInput,
  lines: number,
): Lines {
  const { words, colours, width } = page;
  if (text === undefined) return [colours.bold(title), ...excerpt(page, input, { lines })];
  // A break after a row is harmless in every language, and so is the terminal's folding.
  const rows = INDENT.length + text.length <= width ? text : text.replace(/([\]"],)/g, "$1\n ");
  return [colours.bold(words.asArgument(title)), ...excerpt(page, rows, { lines, isFolded: true })];
}

function wholeReport(page: Page, findings: Lines, counterexample: Counterexample): Lines {
  const { subject, words, art, colours } = page;
  const { failingCase, highlighted, smaller } = counterexample;
  const unbounded = { ...page, width: Infinity };
  const picture = highlighted.length ? pictureOf(unbounded, counterexample, Infinity) : undefined;
  const route = (): Lines => {
    try {
      const { puzzle } = counterexample.cases[failingCase]!;
      const text = drawText({ ...subject, art }, puzzle, unbounded);
      return text
        .trimEnd()
        .split("\n")
        .map((line) => line && INDENT + line);
    } catch (error) {
      // A grid that is too large to draw must not cost the rest of the report.
      if (!(error instanceof Failure)) throw error;
      return wrapped(whyNotDrawn(subject, error), page.width);
    }
  };
  return stacked(
    findings,
    smaller ? inputIn(unbounded, words.smallerInput, smaller, Infinity) : [],
    inputIn(unbounded, words.input, counterexample, Infinity),
    ...outputsOf(unbounded, counterexample, OUTPUT_LINES.whole),
    picture ? [colours.bold(words.highlighted), ...picture.grid, picture.legend] : [],
    [colours.bold(routeTitle(page, counterexample)), ...route()],
    nextSteps(page, true),
  );
}

/** A fault in a problem file comes with its path, and may quote its code. */
function whyNotDrawn({ isForStudent, language }: Subject, failure: Failure): string {
  const isHidden = isForStudent && failure.code === "bad-problem";
  return isHidden ? REPORT_WORDS[language].notDrawn : failure.message;
}

function outputsOf(page: Page, counterexample: Counterexample, lines: number): Lines[] {
  const { words, colours } = page;
  const { expected, actual } = counterexample;
  // Where only the layout differs, the ends of the lines are the very thing to see.
  const lineEnd = page.verdict === "PE" ? "⏎" : "";
  return [
    [colours.bold(words.expected), ...excerpt(page, expected, { lines, lineEnd })],
    [colours.bold(words.actual), ...excerpt(page, actual, { lines, lineEnd })],
    errorsOf(page, counterexample, lines),
  ];
}

/** What the program wrote to standard error. Its last lines are the nearest to the failure. */
function errorsOf(page: Page, { errors: stderr }: Counterexample, lines: number): Lines {
  const { words, colours } = page;
  if (!stderr.trim()) return [];
  const all = stderr.trimEnd().split("\n");
  const cut = Math.max(all.length - lines, 0);
  return [
    colours.bold(words.errors),
    ...(cut > 0 ? [colours.dim(INDENT + words.linesBefore(cut))] : []),
    ...excerpt(page, all.slice(cut).join("\n"), { lines, isFolded: lines === Infinity }),
  ];
}

interface Picture {
  readonly title: string;
  readonly grid: Lines;
  readonly legend: string;
}

/** Undefined if the grid does not fit, or the route is not what is wrong. */
function pictureOf(
  page: Page,
  counterexample: Counterexample,
  height: number,
): Picture | undefined {
  const { subject, art, colours, width } = page;
  const { failingCase, highlighted, otherRoute, isOnlyForm } = counterexample;
  if (isOnlyForm) return undefined;
  const { puzzle } = counterexample.cases[failingCase]!;
  const options = { colours, width: width - INDENT.length, height, highlighted, otherRoute };
  const picture = drawCompact({ ...subject, art }, puzzle, options);
  return (
    picture && {
      title: colours.bold(routeTitle(page, counterexample)),
      grid: picture.grid.map((line) => INDENT + line),
      legend: INDENT + picture.legend,
    }
  );
}

function routeTitle({ words }: Page, { cases, failingCase, shows }: Counterexample): string {
  const title = words[shows];
  return cases.length > 1 ? words.inCase(title, failingCase + 1) : title;
}

function nextSteps({ subject, words, colours, width, flags }: Page, isWhole: boolean): Lines {
  const { problem, entry, argument, repeat } = subject;
  const statement = `gridwalk problems ${quoted(argument)}`;
  const widest = widthOfLines([words.repeat, words.fullReport, words.statement, words.solution]);
  // A command is never broken, so that it can be copied.
  const step = (what: string, command: string): string =>
    `${colours.bold(what + " ".repeat(widest - stringWidth(what)))}  ${escapeControls(command)}`;
  const again = step(words.repeat, repeat);
  // With the seed, a student could make the whole suite. The other steps name the problem file.
  const isHandedOut = isWhole && subject.isForStudent;
  if (isHandedOut && !entry) return [];
  const repeats = isWhole ? !isHandedOut : widthOfLines([again]) <= width;
  return [
    ...(repeats ? [again] : []),
    ...(isWhole || flags?.out !== undefined ? [] : [step(words.fullReport, words.addOut)]),
    step(words.statement, statement),
    ...(entry || problem.solutionPath ? [step(words.solution, `${statement} --solution`)] : []),
  ];
}

interface ExcerptOptions {
  readonly lines: number;
  readonly lineEnd?: string;
  /** Set to keep long lines whole, and let the terminal fold them. */
  readonly isFolded?: boolean;
}

/** Someone else's text: indented, escaped, and cut to so many lines. */
function excerpt({ words, colours, width }: Page, text: string, options: ExcerptOptions): Lines {
  const { lineEnd = "", isFolded = false } = options;
  if (text === "") return [colours.dim(INDENT + words.nothing)];
  const all = text.split(/(?<=\n)/);
  const shown: string[] = [];
  let left = options.lines;
  for (const line of all) {
    if (left <= 0) break;
    const bare = line.replace(/\r?\n$/, "");
    // Tools indent their messages with tabs, which would show as escapes.
    const plain = INDENT + escapeControls(bare.slice(0, LONGEST_LINE).replaceAll("\t", " "));
    const end = bare === line ? "" : lineEnd;
    shown.push((isFolded ? plain : clipped(plain, width - end.length)) + (end && colours.dim(end)));
    left -= isFolded ? Math.ceil(plain.length / width) : 1;
  }
  const rest = all.length - shown.length;
  return rest > 0 ? [...shown, colours.dim(INDENT + words.linesAfter(rest))] : shown;
}
