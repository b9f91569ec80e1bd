import { stampOf, textIn } from "../io/stamp.js";

// A folder given to --out may hold the user's own input.txt. The page ends with a stamp of each
// file that is ours.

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
  const stamps = SIGNATURE.exec(files[PAGE] ?? "")?.[1]?.split(" ") ?? [];
  return SAVED_NAMES.filter((name) => {
    const text = files[name];
    if (text === undefined) return false;
    return stamps.includes(stampOf(name, name === PAGE ? text.replace(SIGNATURE, "") : text));
  });
}
