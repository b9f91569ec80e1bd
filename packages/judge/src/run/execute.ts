import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import {
  closeSync,
  openSync,
  readSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { killTree, type Workspace } from "./workspace.js";

/** How to start a process. */
export interface Launch {
  /** A program and its arguments, or a line for the user's shell. */
  readonly command: readonly string[] | string;
  /** A temporary folder, if left out. */
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  /** Whether to cap its address space. Runtimes that reserve far more than they use cannot be. */
  readonly capMemory?: true;
}

export interface Job {
  readonly input?: string;
  readonly seconds: number;
  readonly signal?: AbortSignal | undefined;
}

export interface Outcome {
  /** Why the process was stopped, if it did not end by itself. */
  readonly stopped: "time" | "output" | undefined;
  /** The exit code, or the name of the signal that ended it. */
  readonly status: number | string;
  readonly stdout: string;
  readonly stderr: string;
  readonly seconds: number;
}

export const STACK_BYTES = 256 * 2 ** 20;
export const MAX_OUTPUT_BYTES = 4 * 2 ** 20;
const WATCH_MILLISECONDS = 20;
/** Windows keeps a file locked for a moment after its process has ended. */
const REMOVAL = { recursive: true, force: true, maxRetries: 5 };

/**
 * Runs a process to its end, and leaves nothing of it running. All three streams are files: these
 * can be opened as /dev/stdin, which Node's pipes cannot, and no stray child can hold them open.
 * A program that names a file of its own is led to GRIDWALK_INPUT or GRIDWALK_OUTPUT.
 */
export async function execute(workspace: Workspace, launch: Launch, job: Job): Promise<Outcome> {
  job.signal?.throwIfAborted();
  const folder = workspace.spareFolders.pop() ?? workspace.newFolder();
  const [stdin, stdout, stderr, written] = ["stdin", "stdout", "stderr", "written"].map((name) =>
    join(folder, name),
  ) as [string, string, string, string];
  writeFileSync(stdin, job.input ?? "");
  const stdio = [openSync(stdin, "r"), openSync(stdout, "a"), openSync(stderr, "a")];
  const env = { ...workspace.env, ...launch.env, GRIDWALK_INPUT: stdin, GRIDWALK_OUTPUT: written };
  const began = performance.now();
  const elapsed = (): number => (performance.now() - began) / 1000;
  const child = start({ cwd: folder, ...launch, env }, job.seconds, stdio);
  for (const descriptor of stdio) closeSync(descriptor);
  workspace.children.add(child);

  const flooded = (): boolean => Math.max(sizeOf(stdout), sizeOf(written)) > MAX_OUTPUT_BYTES;
  let late = false;
  let timedOut = false;
  const watch = setInterval(() => {
    if (sizeOf(stderr) > MAX_OUTPUT_BYTES) truncateSync(stderr);
    // We may have been busy ourselves, so an exit gets one more turn to be heard.
    timedOut = late;
    late = elapsed() > job.seconds;
    if (timedOut || flooded() || job.signal?.aborted) killTree(child);
  }, WATCH_MILLISECONDS);
  try {
    const status = await new Promise<number | string>((resolve, reject) => {
      child.on("exit", (code, signal) => resolve(code ?? signal!)).on("error", reject);
    });
    job.signal?.throwIfAborted();
    return {
      stopped: flooded() ? "output" : timedOut && status !== 0 ? "time" : undefined,
      status,
      stdout: textOf(stdout) || textOf(written),
      stderr: textOf(stderr),
      seconds: elapsed(),
    };
  } finally {
    clearInterval(watch);
    killTree(child);
    workspace.children.delete(child);
    for (const file of [stdin, stdout, stderr, written]) rmSync(file, REMOVAL);
    workspace.spareFolders.push(folder);
  }
}

function start(launch: Launch, seconds: number, stdio: StdioOptions): ChildProcess {
  const { command, cwd, env } = launch;
  const options = { cwd, env, stdio, windowsHide: true };
  if (process.platform === "win32") {
    if (typeof command === "string") return spawn(command, { ...options, shell: true });
    return spawn(command[0]!, command.slice(1), options);
  }
  // The limits on processor time and file size hold even if gridwalk itself is killed outright.
  const limits = [
    `ulimit -s ${STACK_BYTES / 1024} || ulimit -s "$(ulimit -Hs)"`,
    `ulimit -c 0; ulimit -f ${2 ** 19}; ulimit -t ${Math.ceil(seconds * 4) + 10}`,
    ...(launch.capMemory ? [`ulimit -v ${2 ** 22}`] : []),
  ];
  const script = `{ ${limits.join("; ")}; } 2>/dev/null; exec "$@"`;
  const words = typeof command === "string" ? [process.env.SHELL || "sh", "-c", command] : command;
  return spawn("/bin/sh", ["-c", script, "sh", ...words], { ...options, detached: true });
}

function sizeOf(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

function textOf(path: string): string {
  const bytes = Buffer.allocUnsafe(Math.min(sizeOf(path), MAX_OUTPUT_BYTES));
  if (bytes.length === 0) return "";
  const descriptor = openSync(path, "r");
  const length = readSync(descriptor, bytes);
  closeSync(descriptor);
  return bytes.toString("utf8", 0, length);
}
