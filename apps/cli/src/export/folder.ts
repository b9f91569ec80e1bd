import {
  accessSync,
  constants,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { Failure } from "@gridwalk/problem";
import { makeFolder, nearestExisting } from "../io/folders.js";
import { writing } from "../io/save.js";
import { type Files, isScript } from "./files.js";

/** Lists an export's files, which is how a later one knows it. verifyproblem refuses a hidden name. */
const MANIFEST = "gridwalk-export.txt";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The paths of the files and empty folders under a folder. A link is listed, never followed. */
function pathsUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return [entry.name];
    const inside = pathsUnder(join(folder, entry.name));
    return (inside.length > 0 ? inside : [""]).map((path) => `${entry.name}/${path}`);
  });
}

/** Throws the Failure that `saveFolder` would throw now. It writes nothing. */
export function checkFolder(folder: string, force: boolean): void {
  writing(folder, () => {
    const base = nearestExisting(folder);
    if (!statSync(base).isDirectory()) throw new Error(`${base} is not a folder`);
    accessSync(base, constants.W_OK);
    if (base !== resolve(folder) || readdirSync(base).length === 0) return;
    const refuse = (reason: string): never => {
      throw new Failure("exists", `${folder} ${reason}`);
    };
    if (!existsSync(join(base, MANIFEST))) {
      refuse("holds other files, and is not an earlier export; choose a new or empty folder");
    }
    const listed = [MANIFEST, ...readFileSync(join(base, MANIFEST), "utf8").split(/\r?\n/)];
    const isOurs = (path: string): boolean =>
      listed.some((each) => (path.endsWith("/") ? each.startsWith(path) : each === path));
    const added = pathsUnder(base).find((path) => !isOurs(path));
    if (added) refuse(`holds ${added}, which no export wrote; move it, or choose another folder`);
    if (!force) refuse("holds an earlier export; add --force to replace it");
  });
}

/**
 * Writes a folder whole or not at all: all is drafted on the same disk, and then renamed.
 * A folder that is already there stays, since a shell may be in it, and only its contents change.
 */
export function saveFolder(folder: string, files: Files, force: boolean): void {
  checkFolder(folder, force);
  const base = nearestExisting(folder);
  const below = relative(base, resolve(folder));
  const manifest = [...files.keys()].map((path) => `${path}\n`).join("");
  // The work is synchronous and takes moments, so with a listener a signal cannot cut it short.
  const hold = (): void => {};
  for (const signal of SIGNALS) process.on(signal, hold);
  try {
    writing(folder, () => {
      const stale = below === "" ? readdirSync(base) : [];
      const work = mkdtempSync(join(base, ".gridwalk-"));
      const [draft, bin] = [join(work, "new"), join(work, "old")];
      try {
        makeFolder(bin);
        write(join(draft, below), new Map([...files, [MANIFEST, manifest]]));
        moveAll([...moves(stale, base, bin), ...moves(readdirSync(draft), draft, base)]);
      } finally {
        rmSync(work, { recursive: true, force: true });
      }
    });
  } finally {
    for (const signal of SIGNALS) process.off(signal, hold);
  }
}

function write(folder: string, files: Files): void {
  for (const [path, text] of files) {
    makeFolder(dirname(join(folder, path)));
    writeFileSync(join(folder, path), text, { mode: isScript(text) ? 0o777 : 0o666 });
  }
}

type Move = readonly [from: string, to: string];

function moves(names: readonly string[], from: string, to: string): Move[] {
  return names.map((name) => [join(from, name), join(to, name)]);
}

/** Makes every move, or takes back those that it made. */
function moveAll([move, ...rest]: readonly Move[]): void {
  if (!move) return;
  renameSync(move[0], move[1]);
  try {
    moveAll(rest);
  } catch (error) {
    renameSync(move[1], move[0]);
    throw error;
  }
}
