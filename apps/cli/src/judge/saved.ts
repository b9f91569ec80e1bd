import { escapeControls } from "@gridwalk/problem";
import { stampOf, textIn } from "../io/stamp.js";

// A folder given to --out may hold the user's own input.txt. The page ends with a stamp of each
// file that is ours; release 1.0 quoted them in its report.

export const PAGE = "route.html";
export const SAVED_NAMES = [
  "input.txt",
  "expected.txt",
  "actual.txt",
  "stderr.txt",
  "report.txt",
  PAGE,
] as const;

export type SavedName = (typeof SAVED_NAMES)[number];
export type SavedFiles = { readonly [Name in SavedName]?: string };

const SIGNATURE = /<!-- gridwalk judge saved: ([^>]*) -->\n$/;
const FIRST_LINE = /^(?:WA|PE|TLE|OLE|RE) {2}(.*): [a-z ]+, after \d+ cases?\n/;

/** The page, with the stamps of these files and of itself. */
export function signed(page: string, others: SavedFiles): string {
  const stamps = Object.entries({ ...others, [PAGE]: page }).map(([name, text]) =>
    stampOf(name, text),
  );
  return `${page}<!-- gridwalk judge saved: ${stamps.join(" ")} -->\n`;
}

/** The files in a folder that `judge --out` saved, and that nobody has changed since. */
export function savedIn(folder: string): SavedName[] {
  const files = Object.fromEntries(SAVED_NAMES.map((name) => [name, textIn(folder, name)]));
  const stamps = SIGNATURE.exec(files[PAGE] ?? "")?.[1]?.split(" ");
  return SAVED_NAMES.filter((name) => {
    const text = files[name];
    if (text === undefined) return false;
    if (!stamps) return isInFirstReport(name, text, files["report.txt"] ?? "");
    return stamps.includes(stampOf(name, name === PAGE ? text.replace(SIGNATURE, "") : text));
  });
}

/** The program that a report by release 1.0 in this folder is about. */
export function firstReportsProgram(folder: string): string | undefined {
  return FIRST_LINE.exec(textIn(folder, "report.txt") ?? "")?.[1];
}

function isInFirstReport(name: SavedName, text: string, report: string): boolean {
  if (!FIRST_LINE.test(report)) return false;
  const quotes = (title: string, quoted: string, most = 20): boolean => {
    const lines = quoted === "" ? ["(nothing)"] : quoted.replace(/\r?\n$/, "").split(/\r?\n/);
    const cut = (line: string): string => line.slice(0, 160) + (line.length > 160 ? "…" : "");
    const block = lines.slice(0, most).map((line) => `  ${escapeControls(cut(line))}\n`);
    const end = lines.length > most ? "  … and " : "\n";
    return report.replaceAll("⏎\n", "\n").includes(`\n${title}\n${block.join("")}${end}`);
  };
  switch (name) {
    case "input.txt":
      return quotes("Input", text, Infinity);
    case "expected.txt":
      return quotes("Expected output", text);
    case "actual.txt":
      return quotes("Actual output", text);
    case "stderr.txt":
      return text.trim() === "" || quotes("Error output", text.trimEnd().replaceAll("\t", " "));
    case "report.txt":
      return /\nTo repeat this run\n.*\n$/.test(text);
    case PAGE:
      return /<title>[^<]*Where [^<]* fails/.test(text);
  }
}
