import { strToU8, type ZipOptions, type Zippable, zipSync } from "fflate";
import { type Files, isScript } from "./files.js";

const UNIX = 3;
const [FOLDER, SCRIPT, PLAIN] = [0o040755, 0o100755, 0o100644];

/** The files as a zip, with no folder round them. The same files give the same bytes. */
export function zipOf(files: Files): Uint8Array {
  const entries: Zippable = {};
  for (const [path, text] of files) {
    // DOMjudge finds a submission of several files only by its folder's own entry.
    for (const { index } of path.matchAll(/\//g)) {
      entries[path.slice(0, index + 1)] ??= [new Uint8Array(), { ...withMode(FOLDER), level: 0 }];
    }
    entries[path] = [strToU8(text), withMode(isScript(text) ? SCRIPT : PLAIN)];
  }
  // A zip holds local time, so a date given in local time is the same in every time zone.
  return zipSync(entries, { mtime: new Date(2000, 0, 1, 12) });
}

function withMode(mode: number): ZipOptions {
  return { os: UNIX, attrs: mode * 2 ** 16 };
}
