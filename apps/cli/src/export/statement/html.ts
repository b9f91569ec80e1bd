import {
  escapeControls,
  escapeLines,
  type Language,
  type Problem,
  type Sample,
} from "@gridwalk/problem";
import { type Block, HEADINGS, limitsLine } from "./blocks.js";

const STYLE = `body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif; }
h1, p, li { overflow-wrap: anywhere; }
pre { overflow-x: auto; line-height: 1.3; }
table { width: 100%; margin-bottom: 1rem; border-collapse: collapse; table-layout: fixed; }
th, td { padding: 0.4rem 0.7rem; border: 1px solid #8888; text-align: left; vertical-align: top; }
td pre { margin: 0; }`;

/** The statement as one page that needs no other file, with its limits and samples. */
export function htmlOf(
  problem: Problem,
  blocks: readonly Block[],
  samples: readonly Sample[],
  seconds: number,
  language: Language,
): string {
  const title = escaped(escapeControls(problem.words(language).title));
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<style>
${STYLE}
</style>
</head>
<body>
<h1>${title}</h1>
<p>${limitsLine(problem, seconds, language)}</p>
${blocks.map(blockHtml).join("\n")}
<h2>${HEADINGS[language].samples(samples.length)}</h2>
${samples.map((sample) => sampleHtml(sample, language)).join("\n")}
</body>
</html>
`;
}

export function blockHtml(block: Block): string {
  switch (block.kind) {
    case "heading":
      return `<h2>${escaped(block.text)}</h2>`;
    case "paragraph":
      return `<p>${escaped(block.text)}</p>`;
    case "list":
      return `<ul>\n${block.lines.map((line) => `<li>${escaped(line)}</li>\n`).join("")}</ul>`;
    case "laid out":
      return preformatted(block.lines.join("\n"));
  }
}

function sampleHtml({ input, output }: Sample, language: Language): string {
  const words = HEADINGS[language];
  const cells = [input, output].map((text) => `<td>${preformatted(escapeLines(text))}</td>`);
  return `<table>\n<tr><th>${words.input}</th><th>${words.output}</th></tr>\n<tr>${cells.join("")}</tr>\n</table>`;
}

/** A browser drops the first line break of a `pre`, so the text's own must not be the first. */
function preformatted(text: string): string {
  return `<pre>\n${escaped(text)}</pre>`;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
