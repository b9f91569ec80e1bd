import { escapeControls, escapeLines, type Language, type Sample } from "@gridwalk/problem";
import { type Block, HEADINGS } from "./blocks.js";

/** The statement for Hydro, which shows the name and the limits itself. */
export function markdownOf(
  blocks: readonly Block[],
  samples: readonly Sample[],
  language: Language,
): string {
  // Hydro sets blocks with these names side by side, with a button to copy each.
  const shown = samples.flatMap(({ input, output }, at) => [
    fenced(escapeLines(input), `input${at + 1}`),
    fenced(escapeLines(output), `output${at + 1}`),
  ]);
  const heading = `## ${HEADINGS[language].samples(samples.length)}`;
  return `${[...blocks.map(blockMarkdown), heading, ...shown].join("\n\n")}\n`;
}

/** A line of the user's text, which Markdown will show as it stands. Hydro takes $ and == too. */
export function markdownText(text: string): string {
  return escapeControls(text)
    .replace(/[\\`*_[\]<>|&~$#]|=(?==)|^[-+]/g, "\\$&")
    .replace(/^(\d+)([.)])/, "$1\\$2");
}

function blockMarkdown(block: Block): string {
  switch (block.kind) {
    case "heading":
      return `## ${markdownText(block.text)}`;
    case "paragraph":
      return markdownText(block.text);
    case "list":
      return block.lines.map((line) => `- ${markdownText(line)}`).join("\n");
    case "laid out":
      return fenced(block.lines.join("\n"), "");
  }
}

/** The fence is longer than any that the text holds. */
function fenced(text: string, tag: string): string {
  let fence = "```";
  while (text.includes(fence)) fence += "`";
  return `${fence}${tag}\n${text.replace(/\n$/, "")}\n${fence}`;
}
