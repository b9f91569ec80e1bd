import { type ChildProcess, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { Failure, systemCause } from "../../failure.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** A temporary folder and the processes that work in it. Neither outlives `close`, or a signal. */
export class Workspace {
  readonly folder: string;
  /** What every process started here gets. Its mark is inherited, and so gives strays away. */
  readonly env: NodeJS.ProcessEnv;
  readonly children = new Set<ChildProcess>();
  /** Folders that a run has finished with. Making and removing one can cost more than the run. */
  readonly spareFolders: string[] = [];
  #folders = 0;

  constructor() {
    try {
      this.folder = realpathSync(mkdtempSync(join(tmpdir(), "gridwalk-")));
    } catch (error) {
      throw new Failure("unwritable", `cannot make a temporary folder: ${systemCause(error)}`);
    }
    this.env = {
      ...process.env,
      GRIDWALK_RUN: basename(this.folder),
      TMPDIR: this.folder,
      // It would put colour codes round the numbers that a JavaScript program prints.
      FORCE_COLOR: undefined,
    };
    for (const signal of SIGNALS) process.on(signal, this.#interrupted);
    process.on("exit", this.close);
  }

  newFolder(): string {
    const folder = join(this.folder, `${++this.#folders}`);
    mkdirSync(folder);
    return folder;
  }

  readonly close = (): void => {
    for (const child of this.children) killTree(child);
    if (process.platform === "linux") killMarked(`GRIDWALK_RUN=${this.env.GRIDWALK_RUN}\0`);
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    for (const signal of SIGNALS) process.off(signal, this.#interrupted);
    process.off("exit", this.close);
  };

  readonly #interrupted = (signal: NodeJS.Signals): void => {
    this.close();
    process.kill(process.pid, signal);
  };
}

/** Ends a child, which leads a process group of its own, and all that it started. */
export function killTree({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (process.platform !== "win32") kill(-pid);
  else if (exitCode === null) spawnSync("taskkill", ["/F", "/T", "/PID", `${pid}`]);
}

/** Ends the descendants that left their process group. Only those younger than us are looked at. */
function killMarked(mark: string): void {
  const read = (pid: string, file: string): string => {
    try {
      return readFileSync(`/proc/${pid}/${file}`, "latin1");
    } catch {
      return "";
    }
  };
  const startTime = (pid: string): number =>
    Number(read(pid, "stat").split(") ").at(-1)!.split(" ")[19]);
  const ours = startTime("self");
  if (Number.isNaN(ours)) return;
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    if (startTime(pid) >= ours && read(pid, "environ").includes(mark)) kill(Number(pid));
  }
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}
