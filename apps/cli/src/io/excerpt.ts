import { textOfLine } from "@gridwalk/grid-core/internal";
import { escapeControls, type InputFailure, inLanguage, type Language } from "@gridwalk/problem";
import stringWidth from "string-width";
import type { Colours } from "./terminal.js";

/** How many characters are shown on each side of the fault. */
const REACH = 50;

/** `FILE:LINE:COLUMN: cause`, then the line with a caret under the place. */
export function excerpt(
  { source, fault, code }: InputFailure,
  colours: Colours,
  language: Language,
): string {
  const { line, column } = fault;
  const { message, hint } = inLanguage(fault, language);
  const place = colours.bold(`${escapeControls(source.name)}:${line}:${column}:`);
  const heading = `${place} ${escapeControls(message)}\n`;
  const text = code === "binary" ? "" : textOfLine(source.bytes, line);
  if (text === "") return `${heading}  ${hint}\n`;

  let before = "";
  let after = "";
  let at = 0;
  for (const char of text) {
    at++;
    if (at < column - REACH) before = "…";
    else if (at < column) before += char;
    else after += at < column + REACH ? char : "…";
    if (at === column + REACH) break;
  }
  const show = (part: string): string => escapeControls(part.replaceAll("\t", " "));
  const gutter = (label: string): string => colours.dim(`  ${label.padStart(`${line}`.length)} |`);
  const caret = " ".repeat(stringWidth(show(before))) + colours.red(`^ ${hint}`);
  return `${heading}${gutter(`${line}`)} ${show(before + after)}\n${gutter("")} ${caret}\n`;
}
