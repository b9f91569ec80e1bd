import type { ChildProcess } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { Failure, type Translated, verbatim } from "@gridwalk/problem";
import { Janitor } from "./janitor.js";
import { empty, tidy } from "./tidy.js";

/** A temporary folder and the processes that work in it. Neither outlives `close`, or this process. */
export class Workspace {
  readonly folder: string;
  /** What every process started here gets. Its tag is inherited, and so gives strays away. */
  readonly env: NodeJS.ProcessEnv;
  readonly children: Janitor;
  /** Those of the children that wait for another run. */
  readonly idleShells = new Set<ChildProcess>();
  /** Empty folders that runs have finished with. Removing one can cost more than the run. */
  readonly #spare: string[] = [];
  #folders = 0;

  constructor() {
    this.folder = onDisk(() => realpathSync(mkdtempSync(join(tmpdir(), "gridwalk-"))));
    this.env = {
      ...process.env,
      GRIDWALK_RUN: basename(this.folder),
      TMPDIR: this.folder,
      // It would put colour codes round the numbers that a JavaScript program prints.
      FORCE_COLOR: undefined,
    };
    this.children = new Janitor(this.folder);
    process.on("exit", this.close);
  }

  newFolder(): string {
    if (this.#spare.length > 0) return this.#spare.pop()!;
    const folder = join(this.folder, `${++this.#folders}`);
    onDisk(() => mkdirSync(folder));
    return folder;
  }

  /** Only a folder that is seen to be empty is used again, so old output is never taken for new. */
  release(folder: string): void {
    if (empty(folder)) this.#spare.push(folder);
  }

  readonly close = (): void => {
    tidy(this.folder, this.children.running);
    // Windows may keep a folder locked until we have ended, and the janitor then tries again.
    if (!existsSync(this.folder)) this.children.dismiss();
    process.off("exit", this.close);
  };
}

/** Writes a file under a folder of the workspace, and gives its path. */
export function writeIn(folder: string, name: string, text: string): string {
  const path = join(folder, name);
  onDisk(() => {
    if (name.includes("/")) mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  });
  return path;
}

/** Does work in the temporary folder. A fault there is the machine's, and never the program's. */
export function onDisk<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === "ENOSPC" || code === "EDQUOT" ? diskFull() : unusable(verbatim(message));
  }
}

export function diskFull(): Failure {
  return unusable({ en: "the disk is full", ko: "디스크가 가득 찼습니다" });
}

function unusable(cause: Translated): Failure {
  const variable = process.platform === "win32" ? "TEMP" : "TMPDIR";
  return new Failure("unwritable", {
    en: `cannot use the temporary folder ${tmpdir()}: ${cause.en}.\nMake room there, or set ${variable} to another folder.`,
    ko: `임시 폴더 ${tmpdir()}에 쓸 수 없습니다: ${cause.ko}.\n공간을 비우거나, ${variable} 환경 변수를 다른 폴더로 바꾸세요.`,
  });
}
