import { counted, escapeControls, type Problem } from "@gridwalk/problem";
import type { Opened } from "../../problems/open.js";
import { isLaidOut, paragraphsOf } from "../../problems/statement.js";
import { memoryOf } from "../settings.js";

/** A part of a statement. Its text is plain: it has no control characters, and no escapes yet. */
export type Block =
  | { readonly kind: "heading" | "paragraph"; readonly text: string }
  | { readonly kind: "list" | "laid out"; readonly lines: readonly string[] };

export interface Sections {
  readonly task: readonly Block[];
  readonly input: readonly Block[];
  /** With its heading. A problem file has none. */
  readonly credit: readonly Block[];
}

export function sectionsOf({ problem, entry }: Opened): Sections {
  const { opening, lines, promises } = problem.words("en").input;
  const credit = `The task is that of ${entry?.judge}. This text and the tests come from the gridwalk
    project, which has no tie to that judge.`;
  return {
    task: paragraphsOf(problem.words("en").statement).map((text) =>
      (isLaidOut(text) ? laidOut : paragraph)(text),
    ),
    input: [
      paragraph(opening),
      { kind: "list", lines: lines.map(escapeControls) },
      ...(promises.length > 0 ? [paragraph(promises.join(" "))] : []),
    ],
    credit: entry ? [{ kind: "heading", text: "Credit" }, paragraph(credit)] : [],
  };
}

/** The whole statement, for any form of it to show. */
export function blocksOf(opened: Opened): Block[] {
  const { task, input, credit } = sectionsOf(opened);
  return [...task, { kind: "heading", text: "Input" }, ...input, ...credit];
}

export function limitsLine(problem: Problem, seconds: number): string {
  return `Time limit: ${counted(seconds, "second")}. Memory limit: ${memoryOf(problem)} MB.`;
}

function paragraph(text: string): Block {
  return { kind: "paragraph", text: escapeControls(text.replace(/\s+/g, " ")) };
}

function laidOut(text: string): Block {
  const lines = text.replaceAll("\t", "    ").split(/\r?\n/);
  return { kind: "laid out", lines: lines.map(escapeControls) };
}
