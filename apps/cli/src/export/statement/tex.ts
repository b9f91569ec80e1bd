import { escapeControls } from "@gridwalk/problem";
import type { Block } from "./blocks.js";

/** What TeX would take for a command, or would join to its neighbour, or would make curly. */
const SPECIALS: Readonly<Record<string, string>> = {
  ...Object.fromEntries([..."#$%&_{}"].map((char) => [char, `\\${char}`])),
  ...Object.fromEntries([..."[]*"].map((char) => [char, `{${char}}`])),
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "`": "\\textasciigrave{}",
  '"': "\\textquotedbl{}",
  "'": "\\textquotesingle{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
};

/** Korean, Chinese and Japanese, for which the usual font of a statement has no letters. */
const CJK = /[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u30ff\uff00-\uffef]+/gu;

/** The last of these that is installed is used. */
const CJK_FONTS = ["Apple SD Gothic Neo", "Malgun Gothic", "NanumMyeongjo", "Noto Serif CJK KR"];

const CJK_SETUP = `\\def\\cjkfont{}
\\ifplastex\\else
${CJK_FONTS.map((font) => `\\IfFontExistsTF{${font}}{\\def\\cjkfont{\\fontspec{${font}}}}{}`).join("\n")}
\\fi
`;

/** The statement for problemtools, which adds the samples itself. */
export function texOf(name: string, blocks: readonly Block[]): string {
  const title = escapeControls(name);
  const body = [`\\problemname{${escaped(title)}}`, ...blocks.map(blockTex)].join("\n\n");
  const setup = body.search(CJK) < 0 ? "" : CJK_SETUP;
  return `%% plainproblemname: ${title}\n${setup}${body}\n`;
}

function blockTex(block: Block): string {
  switch (block.kind) {
    case "heading":
      return `\\section*{${escaped(block.text)}}`;
    case "paragraph":
      return escaped(block.text);
    case "list":
      return within("itemize", block.lines.map((line) => `\\item ${escaped(line)}`).join("\n"));
    case "laid out":
      return within("flushleft", block.lines.map(fixedWidth).join("\\\\\n"));
  }
}

function within(environment: string, body: string): string {
  return `\\begin{${environment}}\n${body}\n\\end{${environment}}`;
}

/** The empty box keeps TeX from dropping the blanks at the start of the line. */
function fixedWidth(line: string): string {
  return `\\mbox{}\\texttt{${line.split(" ").map(escaped).join("~")}}`;
}

function escaped(text: string): string {
  return text
    .replace(/[!-~]/g, (char) => SPECIALS[char] ?? char)
    .replace(/([-,])(?=\1)/g, "$1\\mbox{}")
    .replace(CJK, "{\\cjkfont{}$&}");
}
