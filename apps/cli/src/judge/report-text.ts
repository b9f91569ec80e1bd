import { type Judgement, VERDICT_WORDS } from "@gridwalk/judge";
import { escapeControls, escapeLines } from "@gridwalk/problem";
import type { Colours } from "../io/terminal.js";
import type { Subject } from "./subject.js";
import { painted, summaryOf } from "./summary.js";

export interface ReportOptions {
  readonly colours: Colours;
  readonly width: number;
  /** Set for the report that `--out` saves, which need not fit a screen. */
  readonly whole?: boolean;
}

/** The report on one program. Its warnings go to standard error, and so are not in it. */
export async function asText(
  subject: Subject,
  judgement: Judgement,
  { colours }: ReportOptions,
): Promise<string> {
  const { verdict, diagnosis, notes } = judgement;
  const name = escapeControls(subject.name);
  const parts = [`${painted(verdict, colours)}  ${name}: ${VERDICT_WORDS[verdict]}`];
  if (verdict !== "CE") parts.push(summaryOf(judgement));
  parts.push(...notes.map(escapeLines));
  if (diagnosis) {
    const { input, expected, outcome } = diagnosis.counterexample;
    const blocks = { Input: input, Expected: expected, Actual: outcome.stdout };
    for (const [title, text] of Object.entries(blocks)) {
      parts.push(`${colours.bold(title)}\n${escapeLines(text.trimEnd())}`);
    }
  }
  return `${parts.join("\n\n")}\n`;
}
