import { describeInput, escapeControls } from "@gridwalk/problem";
import type { Opened } from "../../problems/open.js";
import { isLaidOut, paragraphsOf } from "../../problems/statement.js";

/** A part of a statement. Its text is plain: it has no control characters, and no escapes yet. */
export type Block =
  | { readonly kind: "heading" | "paragraph"; readonly text: string }
  | { readonly kind: "list" | "laid out"; readonly lines: readonly string[] };

/** The task, the input's format and the credit, for any form of statement to show. */
export function blocksOf({ problem, entry }: Opened): Block[] {
  const { opening, lines, promises } = describeInput(problem.layout);
  const blocks: Block[] = [
    ...paragraphsOf(problem.statement).map((text) => (isLaidOut(text) ? laidOut : paragraph)(text)),
    { kind: "heading", text: "Input" },
    paragraph(opening),
    { kind: "list", lines: lines.map(escapeControls) },
  ];
  if (promises.length > 0) blocks.push(paragraph(promises.join(" ")));
  if (!entry) return blocks;
  const credit = `The task is that of ${entry.judge}. This text and the tests come from the gridwalk
    project, which has no tie to that judge.`;
  return [...blocks, { kind: "heading", text: "Credit" }, paragraph(credit)];
}

function paragraph(text: string): Block {
  return { kind: "paragraph", text: escapeControls(text.replace(/\s+/g, " ")) };
}

function laidOut(text: string): Block {
  const lines = text.replaceAll("\t", "    ").split(/\r?\n/);
  return { kind: "laid out", lines: lines.map(escapeControls) };
}
