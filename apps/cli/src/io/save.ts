import { randomUUID } from "node:crypto";
import {
  accessSync,
  constants,
  copyFileSync,
  existsSync,
  fstatSync,
  linkSync,
  lstatSync,
  mkdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { Failure } from "@gridwalk/problem";
import { systemCause, systemCode, systemError } from "./system-error.js";

export interface SaveOptions {
  /** Whether a file that is already there may be replaced. */
  readonly force?: boolean | undefined;
  /** The files being read, by path or descriptor. They are never replaced, even with `force`. */
  readonly inputs?: readonly (string | number)[];
  /** Files and folders that go, as part of the same change. */
  readonly remove?: readonly string[];
  /** Lets Ctrl-C cut the work short, for files whose loss does no harm. */
  readonly isInterruptible?: boolean;
}

export interface NewFile {
  readonly path: string;
  readonly content: string | Uint8Array;
  readonly isExecutable?: boolean;
}

/** Throws the Failure that `save` would throw now. It writes nothing: call it before long work. */
export function checkSavable(paths: readonly string[], options: SaveOptions = {}): void {
  for (const path of paths) {
    writing(path, () => {
      const entry = lstatSync(path, { throwIfNoEntry: false });
      if (entry && !entry.isFile() && !entry.isSymbolicLink()) {
        throw entry.isDirectory() ? systemError("EISDIR") : new Error("it is not a plain file");
      }
      if (entry && options.inputs?.some((input) => isSameFile(input, path))) {
        throw new Failure("exists", {
          en: `${path} is the input; choose another name`,
          ko: `${path} 파일은 입력입니다. 다른 이름을 고르세요`,
        });
      }
      if (entry && !options.force) throw alreadyThere(path);
      const folder = nearestExisting(dirname(path));
      if (!statSync(folder).isDirectory()) throw systemError("ENOTDIR");
      accessSync(folder, constants.W_OK);
    });
  }
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Writes files, and the folders that they need: all of them, or, if anything fails, none. Each is
 * drafted on its own disk before any is put in place, and what it replaces is kept until the end.
 */
export function save(files: readonly NewFile[], options: SaveOptions = {}): void {
  const { force, remove = [] } = options;
  const goesWith = (path: string): string | undefined =>
    remove.find((old) => `${resolve(path)}${sep}`.startsWith(`${resolve(old)}${sep}`));
  checkSavable(
    files.flatMap(({ path }) => (goesWith(path) ? [] : path)),
    options,
  );
  const spares: string[] = [];
  const spareBeside = (path: string): string => {
    spares.push(
      join(nearestExisting(dirname(goesWith(path) ?? path)), `.gridwalk-${randomUUID()}`),
    );
    return spares.at(-1)!;
  };
  const undo: (() => void)[] = [];
  const setAside = (path: string): void => {
    const spare = spareBeside(path);
    renameSync(path, spare);
    undo.push(() => renameSync(spare, path));
  };
  // The work is synchronous and takes moments, so with a listener a signal cannot cut it short.
  const hold = (): void => {};
  if (!options.isInterruptible) for (const signal of SIGNALS) process.on(signal, hold);
  try {
    const drafts = files.map(({ path, content, isExecutable }) => {
      const draft = spareBeside(path);
      writing(path, () =>
        writeFileSync(draft, content, { flag: "wx", mode: isExecutable ? 0o777 : 0o666 }),
      );
      return draft;
    });
    for (const path of remove) writing(path, () => setAside(path));
    for (const [index, { path }] of files.entries()) {
      writing(path, () => {
        makeFolder(dirname(resolve(path)), undo);
        if (force && lstatSync(path, { throwIfNoEntry: false })) setAside(path);
        claim(drafts[index]!, path);
        undo.push(() => rmSync(path));
      });
    }
  } catch (error) {
    // If this fails too, what was set aside must stay on the disk.
    const kept = spares.splice(0);
    for (const step of undo.reverse()) step();
    spares.push(...kept);
    throw error;
  } finally {
    for (const spare of spares) rmSync(spare, { recursive: true, force: true });
    for (const signal of SIGNALS) process.off(signal, hold);
  }
}

/** The path itself if it exists, or else the nearest folder above it that does. */
export function nearestExisting(path: string): string {
  let nearest = resolve(path);
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  return nearest;
}

function makeFolder(folder: string, undo: (() => void)[]): void {
  if (folder === nearestExisting(folder)) return;
  makeFolder(dirname(folder), undo);
  // With this flag it is no error if another process has made it in the meantime.
  if (mkdirSync(folder, { recursive: true })) undo.push(() => rmdirSync(folder));
}

/** Unlike a rename, a link fails if the name has been taken since it was checked. */
function claim(draft: string, path: string): void {
  try {
    linkSync(draft, path);
  } catch {
    // Some disks have no links. This copy refuses a taken name too.
    try {
      copyFileSync(draft, path, constants.COPYFILE_EXCL);
    } catch (error) {
      throw systemCode(error) === "EEXIST" ? alreadyThere(path) : error;
    }
  }
}

/** Whether a path or a descriptor is this file, by whatever name. */
export function isSameFile(input: string | number, path: string): boolean {
  try {
    const options = { bigint: true } as const;
    const first = typeof input === "number" ? fstatSync(input, options) : statSync(input, options);
    const second = statSync(path, options);
    return first.dev === second.dev && first.ino === second.ino;
  } catch {
    return false;
  }
}

function alreadyThere(path: string): Failure {
  return new Failure("exists", {
    en: `${path} already exists; add --force to replace it`,
    ko: `${path} 파일이 이미 있습니다. 덮어쓰려면 --force를 붙이세요`,
  });
}

/** Runs `write`, and turns a failed system call into a Failure that names the path. */
export function writing<Result>(path: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure("unwritable", {
      en: `cannot write ${path}: ${systemCause(error).en}`,
      ko: `${path}에 쓸 수 없습니다: ${systemCause(error).ko}`,
    });
  }
}
