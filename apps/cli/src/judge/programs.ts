import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { holdsProgram } from "@gridwalk/languages";
import { Failure, type Translated } from "@gridwalk/problem";
import { systemCause } from "../io/system-error.js";
import { holdsOnly, isArchive, NOT_UTF8, PACKED, unreadable } from "./no-program.js";
import { savedIn } from "./saved.js";

/** Files and folders that tools leave among a learner's. */
const NOT_THEIRS = /^(\.|node_modules$|__MACOSX$|__pycache__$)/;

/** What gets a row: a program, or else something handed in, with the reason that it is none. */
export interface Row {
  readonly name: string;
  readonly lack?: Translated;
}

/** All that is under a path. */
interface Contents {
  /** A row for each program, and for each student's folder or archive that has none. */
  readonly rows: readonly Row[];
  /** The names of the files directly in it that are no program. */
  readonly files: readonly string[];
  /** Whether it holds the problem file, or what `judge` saves. */
  readonly isTeachers: boolean;
}

const NOTHING: Contents = { rows: [], files: [], isTeachers: false };

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false;
}

/** Whether these sources get a row each, in place of one report. */
export function isClass(sources: readonly string[]): boolean {
  return sources.length > 1 || sources.some(isFolder);
}

/** The rows that these sources stand for. In a folder, the paths in `except` are passed over. */
export function rowsFor(sources: readonly string[], except: readonly string[]): Row[] {
  const skipped = except.map((path) => resolve(path));
  return sources.flatMap((name) => {
    // Node reads an argument that is not UTF-8 with U+FFFD for each bad byte.
    if (sources.length > 1 && name.includes("\ufffd") && !statOf(name)) {
      return { name, lack: NOT_UTF8 };
    }
    if (!isFolder(name))
      return sources.length > 1 && isArchive(name) ? { name, lack: PACKED } : { name };
    // A folder that is named alone is the class's, and any other may be one student's.
    const { rows } = sources.length > 1 ? folderOf(name, skipped, []) : inside(name, skipped, []);
    if (rows.length > 0 || sources.length > 1) return rows.toSorted(byName);
    throw new Failure("usage", {
      en: `found no program in the folder ${name}`,
      ko: `${name} 폴더에서 프로그램을 찾지 못했습니다`,
    });
  });
}

export function byName(a: Row, b: Row): number {
  return Number(a.name > b.name) - Number(a.name < b.name);
}

/** A folder that may be one student's, or may hold several students' folders. */
function folderOf(name: string, skipped: readonly string[], above: readonly string[]): Contents {
  const contents = inside(name, skipped, above);
  const { rows, files, isTeachers } = contents;
  const programs = rows.filter(({ lack }) => !lack);
  const isOwn = (path: string): boolean => /^(src[\\/]|[^\\/]*$)/.test(relative(name, path));
  // Beside a student's one program, a folder such as bin is nobody's missing work.
  if (programs.length === 1 && isOwn(programs[0]!.name)) {
    return { ...NOTHING, rows: rows.filter(({ lack }) => !lack || lack === NOT_UTF8) };
  }
  const isOneStudents =
    rows.length === 0 ||
    (rows.length === 1 &&
      programs.length === 0 &&
      rows[0]!.lack !== NOT_UTF8 &&
      files.some((file) => !NOT_THEIRS.test(file)));
  if (isTeachers || !isOneStudents) return { ...contents, files: [] };
  return { ...NOTHING, rows: [{ name, lack: holdsOnly(files) }] };
}

function inside(folder: string, skipped: readonly string[], above: readonly string[]): Contents {
  try {
    const real = realpathSync(folder);
    // A link may lead back up.
    if (above.includes(real)) return NOTHING;
    const all = readdirSync(folder, "buffer").map((name) =>
      entryOf(folder, name, skipped, [...above, real]),
    );
    return {
      rows: all.flatMap(({ rows }) => rows),
      files: all.flatMap(({ files }) => files),
      isTeachers: all.some(({ isTeachers }) => isTeachers) || savedIn(folder).length > 0,
    };
  } catch (error) {
    return { ...NOTHING, rows: [{ name: folder, lack: unreadable(systemCause(error)) }] };
  }
}

/** Names are read as bytes. As text, one that is not UTF-8 would lead to no file. */
function entryOf(
  folder: string,
  bytes: Buffer,
  skipped: readonly string[],
  above: readonly string[],
): Contents {
  const isReadable = isUtf8(bytes);
  const base = isReadable ? bytes.toString() : new TextDecoder("euc-kr").decode(bytes);
  const name = join(folder, base);
  const path = Buffer.concat([Buffer.from(folder + sep), bytes]);
  const row = isReadable ? { name } : { name, lack: NOT_UTF8 };
  const stats = statOf(path);
  if (skipped.includes(resolve(name))) return { ...NOTHING, isTeachers: true };
  if (NOT_THEIRS.test(base)) return { ...NOTHING, files: [base] };
  if (stats?.isDirectory()) {
    return isReadable ? folderOf(name, skipped, above) : { ...NOTHING, rows: [row] };
  }
  if (isArchive(base)) return { ...NOTHING, rows: [{ name, lack: PACKED }], files: [base] };
  try {
    const isProgram = (stats?.isFile() ?? true) && holdsProgram(name, () => readFileSync(path));
    if (!isProgram) return { ...NOTHING, files: [base] };
  } catch {
    // A file that cannot be read gets its reason when it is judged.
  }
  return { ...NOTHING, rows: [row] };
}

function statOf(path: string | Buffer): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
