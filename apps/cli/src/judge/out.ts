import { existsSync, readdirSync, rmdirSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { Failure } from "@gridwalk/problem";
import {
  checkSavable,
  isSameFile,
  type NewFile,
  type SaveOptions,
  save,
  writing,
} from "../io/save.js";
import type { Flags } from "./flags.js";
import { isClass } from "./programs.js";
import { SAVED_NAMES, type SavedFiles, savedIn } from "./saved.js";

/** The folder given to `--out`. In a class, each program has a folder there, at its own path. */
export class OutFolder {
  readonly #root: string;
  /** Each program's folder, by its name. */
  readonly #folders: ReadonlyMap<string, string>;
  readonly #options: SaveOptions;
  readonly #updated = new Set<string>();
  readonly #input: string | number | undefined;

  /** Throws, before any work is done, if the files could not be saved. */
  constructor(root: string, flags: Flags, programs: readonly string[], sources: readonly string[]) {
    const many = isClass(sources);
    const base = baseOf(sources);
    // Only a path on another Windows drive keeps a colon.
    const under = (path: string): string =>
      join(root, relative(base, path).replace(/^(\w):/, "$1"));
    this.#root = root;
    this.#folders = new Map(programs.map((name) => [name, many ? under(name) : root]));
    this.#input = flags.input === "-" ? 0 : flags.input;
    this.#options = { force: flags.force, inputs: [...programs, this.#input ?? 0] };
    const paths = [...this.#folders.values()].flatMap((folder) =>
      SAVED_NAMES.map((name) => join(folder, name)),
    );
    checkSavable(
      paths.filter((path) => !this.#isSavedInput(path)),
      this.#options,
    );
  }

  /** Whether `--input` is the input.txt of one of these folders. It is then left as it is. */
  get holdsInput(): boolean {
    return [...this.#folders.values()].some((folder) =>
      this.#isSavedInput(join(folder, "input.txt")),
    );
  }

  /** Saves a program's files, and gives their folder. With `--force`, its old failure goes. */
  update(program: string, files: SavedFiles): string {
    const folder = this.#folders.get(program)!;
    // A program that is named twice has one folder.
    if (this.#updated.has(folder)) return folder;
    this.#updated.add(folder);
    const fresh = Object.entries(files)
      .map(([name, content]) => ({ path: join(folder, name), content }))
      .filter(({ path }) => !this.#isSavedInput(path));
    if (this.#options.force) checkUnchanged(folder, fresh);
    const remove = (this.#options.force ? savedIn(folder) : [])
      .map((name) => join(folder, name))
      .filter((path) => !this.#isInput(path) && !fresh.some((file) => file.path === path));
    save(fresh, { ...this.#options, remove });
    if (remove.length > 0) this.#prune(folder);
    return folder;
  }

  #isInput(path: string): boolean {
    return this.#input !== undefined && isSameFile(this.#input, path);
  }

  #isSavedInput(path: string): boolean {
    return basename(path) === "input.txt" && this.#isInput(path);
  }

  /** Removes a folder under the root if it is empty, and those that this leaves empty. */
  #prune(folder: string): void {
    for (
      let at = folder;
      relative(this.#root, at) && readdirSync(at).length === 0;
      at = dirname(at)
    ) {
      writing(at, () => rmdirSync(at));
    }
  }
}

/** `--force` replaces what `judge` saved, and never the user's own work. */
function checkUnchanged(folder: string, fresh: readonly NewFile[]): void {
  const ours = savedIn(folder).map((name) => join(folder, name));
  const theirs = fresh
    .map(({ path }) => path)
    .filter((path) => existsSync(path) && !ours.includes(path));
  if (theirs.length === 0) return;
  const cause = "--force does not replace a file that you have written or changed";
  const advice = "Nothing was saved. Move or delete your file, or give --out another folder.";
  throw new Failure("exists", {
    en: `${cause}: ${theirs.join(", ")}\n${advice}`,
    ko: `직접 만들거나 고친 파일은 --force로도 덮어쓰지 않습니다: ${theirs.join(", ")}\n아무것도 저장하지 않았습니다. 그 파일을 옮기거나 지우거나, --out에 다른 폴더를 주세요.`,
  });
}

/** The current folder if all the sources are under it, or else the nearest one that they are under. */
function baseOf(sources: readonly string[]): string {
  const holdsAll = (folder: string): boolean =>
    sources.every((source) => relative(folder, source).split(sep)[0] !== "..");
  let base = process.cwd();
  if (!holdsAll(base)) base = dirname(resolve(sources[0]!));
  while (!holdsAll(base)) base = dirname(base);
  return base;
}
