import { drawText } from "../../draw/index.js";
import type { TextOptions } from "../../draw/text/text.js";
import { type Colours, escapeControls } from "../../io/terminal.js";
import type { Problem } from "../../problems/problem.js";
import { counted } from "../../words.js";
import type { Trial } from "../bench.js";
import type { Judgement } from "../judge.js";
import type { Tally } from "../sweep.js";
import { VERDICT_WORDS, type Verdict } from "../verdict.js";

/** What a report is about. */
export interface Subject {
  readonly problem: Problem;
  readonly name: string;
  /** The command that repeats the run. */
  readonly repeat: string;
}

const PROSE_WIDTH = 80;
const MOST_LINES = 20;
const MOST_COLUMNS = 160;
/** Past this, the list of steps would bury the rest of the report. */
const MOST_ROUTE_LINES = 75;

/** The whole report on one program. */
export async function asText(
  subject: Subject,
  judgement: Judgement,
  options: TextOptions,
): Promise<string> {
  const { verdict, tally, counterexample, mistake, notes } = judgement;
  const { colours } = options;
  const prose = (text: string): string => wrapped(text, Math.min(options.width, PROSE_WIDTH));
  const after = verdict === "CE" ? "" : `, after ${counted(tally.cases, "case")}`;
  const name = escapeControls(subject.name);
  const parts = [`${painted(verdict, colours)}  ${name}: ${VERDICT_WORDS[verdict]}${after}`];
  if (verdict === "AC") parts.push(prose(coverage(tally)));
  parts.push(
    ...notes.map((note) => (verdict === "CE" ? block(untabbed(note), colours) : prose(note))),
  );
  if (mistake) parts.push(`${colours.bold(`Mistake: ${mistake.id}`)}\n${prose(mistake.text)}`);
  if (counterexample) {
    parts.push(...(await evidence(subject.problem, counterexample, options)));
    parts.push(`${colours.bold("To repeat this run")}\n  ${escapeControls(subject.repeat)}`);
  }
  return `${parts.join("\n\n")}\n`;
}

export function painted(verdict: Verdict, colours: Colours): string {
  return colours.bold((verdict === "AC" ? colours.green : colours.red)(verdict));
}

function coverage({ families, largestSide }: Tally): string {
  const counts = [...families].map(([name, count]) => `${name}\u00a0${count}`);
  return `Sides up to ${largestSide}. Families: ${counts.join(", ")}.`;
}

async function evidence(problem: Problem, trial: Trial, options: TextOptions): Promise<string[]> {
  const { colours } = options;
  const { stdout, stderr } = trial.outcome;
  // Where only the layout differs, the ends of the lines are the very thing to see.
  const lineEnd = trial.verdict === "PE" ? colours.dim("⏎") : "";
  const parts = [
    ["Input", block(trial.input, colours, "", Infinity)],
    ["Expected output", block(trial.expected, colours, lineEnd)],
    ["Actual output", block(stdout, colours, lineEnd)],
    ...(stderr.trim() ? [["Error output", block(untabbed(stderr), colours)]] : []),
  ];
  if (trial.verdict !== "PE") {
    const { cases } = trial;
    const route = await drawText(problem, cases.at(-1)!.puzzle, {
      colours,
      width: options.width - 2,
    });
    const lines = route.trimEnd().split("\n");
    const cut = lines.length > MOST_ROUTE_LINES;
    const kept = cut ? [...lines.slice(0, lines.lastIndexOf("")), "", STEPS_LEFT_OUT] : lines;
    const title = cases.length > 1 ? `The right route for case ${cases.length}` : "The right route";
    parts.push([title, kept.map((line) => line && `  ${line}`).join("\n")]);
  }
  return parts.map(([title, body]) => `${colours.bold(title)}\n${body}`);
}

const STEPS_LEFT_OUT = "The steps are too many to list here; --out saves them.";

/** Someone else's text, indented, escaped and cut to a length that can be read. */
function block(text: string, colours: Colours, lineEnd = "", most = MOST_LINES): string {
  if (text === "") return colours.dim("  (nothing)");
  const lines = text.split(/(?<=\n)/);
  const shown = lines.slice(0, most).map((line) => {
    const bare = line.replace(/\r?\n$/, "");
    const cut = bare.slice(0, MOST_COLUMNS) + (bare.length > MOST_COLUMNS ? "…" : "");
    return `  ${escapeControls(cut)}${bare === line ? "" : lineEnd}`;
  });
  const rest = lines.length - shown.length;
  return [...shown, ...(rest > 0 ? [colours.dim(`  … and ${rest} more`)] : [])].join("\n");
}

/** Tools indent their messages with tabs, which would show as escapes. */
function untabbed(message: string): string {
  return message.trimEnd().replaceAll("\t", " ");
}

function wrapped(text: string, width: number): string {
  const lines = [""];
  for (const word of text.split(" ")) {
    if (lines.at(-1) && lines.at(-1)!.length + 1 + word.length > width - 2) lines.push(word);
    else lines.push(`${lines.pop()} ${word}`.trimStart());
  }
  return lines.map((line) => `  ${line.replaceAll("\u00a0", " ")}`).join("\n");
}
