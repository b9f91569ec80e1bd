// A name alone never shows that a file is ours to replace, since the user may have changed it. So
// a command saves a stamp of each file that it writes, and `--force` replaces only those that match.
import { createHash } from "node:crypto";
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A file's name and a hash of its text, as in `input.txt=9f86d081884c7d65`. */
export function stampOf(name: string, text: string): string {
  return `${name}=${createHash("sha256").update(text).digest("hex").slice(0, 16)}`;
}

/** The text of a plain file. A link or a folder has none. */
export function textIn(folder: string, name: string): string | undefined {
  const path = join(folder, name);
  try {
    return lstatSync(path).isFile() ? readFileSync(path, "utf8") : undefined;
  } catch {
    return undefined;
  }
}
