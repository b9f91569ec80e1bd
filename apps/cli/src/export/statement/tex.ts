import { escapeControls, type Sample } from "@gridwalk/problem";
import type { Block } from "./blocks.js";

/** What TeX would take for a command, or would show as another sign. */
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

/** plasTeX, which makes problemtools' web page, would drop these two without a word. */
const QUOTES = "\\ifplastex\\def\\textquotesingle{'}\\def\\textasciigrave{`}\\fi";

/** Where to look for a letter that the usual fonts lack. Between them, they cover most systems. */
const FALLBACK_FONTS = [
  "CMU Serif",
  "Noto Serif CJK KR",
  "NanumMyeongjo",
  "Malgun Gothic",
  "Apple SD Gothic Neo",
  "DejaVu Sans",
  "NotoColorEmoji",
];

const FONTS = [
  "\\ifplastex\\else",
  "\\def\\fallbacks{}",
  ...FALLBACK_FONTS.map(
    (font) => `\\IfFontExistsTF{${font}}{\\edef\\fallbacks{\\fallbacks"${font}:mode=harf;",}}{}`,
  ),
  '\\directlua{luaotfload.add_fallback("statement", {\\fallbacks})}',
  "\\setmainfont{Latin Modern Roman}[RawFeature={fallback=statement}]",
  "\\setsansfont{Latin Modern Sans}[RawFeature={fallback=statement}]",
  "\\setmonofont{Latin Modern Mono}[RawFeature={fallback=statement}]",
  "\\fi",
];

/** The statement for problemtools, which adds the samples itself. */
export function texOf(name: string, blocks: readonly Block[], samples: readonly Sample[]): string {
  const title = escapeControls(name);
  const body = [`\\problemname{${escaped(title)}}`, ...blocks.map(blockTex)].join("\n\n");
  const needsFonts = [body, ...samples.map(({ output }) => output)].some((text) =>
    /\P{ASCII}/u.test(text),
  );
  const setup = [`%% plainproblemname: ${title}`, QUOTES, ...(needsFonts ? FONTS : [])];
  return `${setup.join("\n")}\n${body}\n`;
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

/** An empty box keeps a pair such as -- or << from becoming one sign. */
function escaped(text: string): string {
  return text.replace(/[!-~]/g, (char, at: number) => {
    const isPair = "-,<>".includes(char) && text[at + 1] === char;
    return `${SPECIALS[char] ?? char}${isPair ? "\\mbox{}" : ""}`;
  });
}
