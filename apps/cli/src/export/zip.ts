import { existsSync, readFileSync } from "node:fs";
import { Failure } from "@gridwalk/problem";
import { strFromU8, strToU8, unzipSync, type ZipOptions, type Zippable, zipSync } from "fflate";
import type { NewFile } from "../io/save.js";
import { type Files, isScript } from "./files.js";
import { BACKUP, checkUnedited, MANIFEST, SETTINGS, withManifest } from "./manifest.js";

const UNIX = 3;
const [FOLDER, SCRIPT, PLAIN] = [0o040755, 0o100755, 0o100644];

/** The files as a zip, with no folder round them. The same files give the same bytes. */
export function zipOf(files: Files): Uint8Array {
  const entries: Zippable = {};
  for (const [path, text] of withManifest(files)) {
    // DOMjudge finds a submission of several files only by its folder's own entry.
    for (const { index } of path.matchAll(/\//g)) {
      entries[path.slice(0, index + 1)] ??= [new Uint8Array(), { ...withMode(FOLDER), level: 0 }];
    }
    entries[path] = [strToU8(text), withMode(isScript(text) ? SCRIPT : PLAIN)];
  }
  // A zip holds local time, so a date given in local time is the same in every time zone.
  return zipSync(entries, { mtime: new Date(2000, 0, 1, 12) });
}

/**
 * Throws if the zip at this path is a package that the user has edited. An earlier release's zip has
 * no manifest to tell that by, so this gives the backup to keep of it.
 */
export function checkZip(path: string): NewFile | undefined {
  const entries = entriesIn(path);
  // A package that was zipped again by hand may have a folder round it.
  const top = Object.keys(entries).find((name) => /^([^/]+\/)?problem\.yaml$/.test(name));
  if (top === undefined) return undefined;
  const root = top.slice(0, -SETTINGS.length);
  const read = (name: string): string | undefined => {
    const bytes = entries[root + name];
    return bytes && strFromU8(bytes);
  };
  const paths = Object.keys(entries)
    .filter((name) => !name.endsWith("/"))
    .map((name) => (name.startsWith(root) ? name.slice(root.length) : name));
  if (paths.includes(MANIFEST) && checkUnedited({ name: path, paths, read })) return undefined;
  const backup = `${path}.${BACKUP}`;
  if (!existsSync(backup)) return { path: backup, content: entries[top]! };
  throw new Failure("exists", {
    en: `${backup} is in the way of a backup of ${SETTINGS}; move it`,
    ko: `${backup} 파일이 있어서 ${SETTINGS} 파일을 백업할 수 없습니다. 다른 곳으로 옮기세요`,
  });
}

/** There are none if the path holds no zip. */
function entriesIn(path: string): Record<string, Uint8Array> {
  try {
    return unzipSync(readFileSync(path));
  } catch {
    return {};
  }
}

function withMode(mode: number): ZipOptions {
  return { os: UNIX, attrs: mode * 2 ** 16 };
}
