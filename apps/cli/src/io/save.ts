import { randomUUID } from "node:crypto";
import {
  accessSync,
  constants,
  copyFileSync,
  existsSync,
  fstatSync,
  linkSync,
  lstatSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Failure } from "@gridwalk/problem";
import { makeFolder, nearestExisting } from "./folders.js";
import { systemCause, systemCode } from "./system-error.js";

export interface SaveOptions {
  /** Whether a file that is already there may be replaced. */
  readonly force?: boolean | undefined;
  /** The files being read, by path or descriptor. They are never replaced, even with `force`. */
  readonly inputs?: readonly (string | number)[];
}

export interface NewFile {
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** Throws the Failure that `save` would throw now. It writes nothing: call it before long work. */
export function checkSavable(paths: readonly string[], options: SaveOptions = {}): void {
  for (const path of paths) {
    writing(path, () => {
      const entry = lstatSync(path, { throwIfNoEntry: false });
      if (entry && !entry.isFile() && !entry.isSymbolicLink()) {
        throw new Error(entry.isDirectory() ? "it is a folder" : "it is not a plain file");
      }
      if (entry && options.inputs?.some((input) => identity(input) === identity(path))) {
        throw new Failure("exists", `${path} is the input; choose another name`);
      }
      if (entry && !options.force) throw alreadyThere(path);
      const folder = nearestExisting(dirname(path));
      if (!statSync(folder).isDirectory()) throw new Error("a part of the path is not a folder");
      accessSync(folder, constants.W_OK);
    });
  }
}

/**
 * Writes files, and the folders that they need. Each appears whole or not at all, and none appears
 * until all are on the disk. Without `force`, a failure leaves none of them.
 */
export function save(files: readonly NewFile[], options: SaveOptions = {}): void {
  checkSavable(
    files.map(({ path }) => path),
    options,
  );
  const drafts = files.map((file) => ({
    ...file,
    draft: join(dirname(file.path), `.gridwalk-${randomUUID()}`),
  }));
  const created: string[] = [];
  try {
    for (const { path, draft, content } of drafts) {
      writing(path, () => {
        makeFolder(dirname(path));
        writeFileSync(draft, content, { flag: "wx" });
      });
    }
    for (const { path, draft } of drafts) {
      writing(path, () => (options.force ? renameSync(draft, path) : claim(draft, path)));
      if (!options.force) created.push(path);
    }
  } catch (error) {
    for (const path of created) rmSync(path, { force: true });
    throw error;
  } finally {
    for (const { draft } of drafts) if (existsSync(draft)) rmSync(draft);
  }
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

/** The same for every name of one file. */
function identity(file: string | number): string {
  const options = { bigint: true, throwIfNoEntry: false } as const;
  const stats = typeof file === "number" ? fstatSync(file, options) : statSync(file, options);
  return stats ? `${stats.dev}:${stats.ino}` : resolve(`${file}`);
}

function alreadyThere(path: string): Failure {
  return new Failure("exists", `${path} already exists; add --force to replace it`);
}

/** Runs `write`, and turns a failed system call into a Failure that names the path. */
export function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure("unwritable", `cannot write ${path}: ${systemCause(error)}`);
  }
}
