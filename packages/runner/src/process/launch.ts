import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { killTree } from "./kill.js";
import type { Workspace } from "./workspace.js";

/** How to start a process. */
export interface Launch {
  /** A program and its arguments, or a line for the user's shell. */
  readonly command: readonly string[] | string;
  /** A temporary folder, if left out. */
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

export const STACK_BYTES = 256 * 2 ** 20;

export type Exit = readonly [code: number, signal: string | null];

/** A run that has begun. */
export interface Started {
  /** All that the run starts descends from this. */
  readonly leader: ChildProcess;
  readonly exit: Promise<Exit>;
  /** Ends the run at once. */
  kill(): void;
  /** Leaves nothing of it running. */
  finish(): void;
}

export async function exitOf(child: ChildProcess, signal?: AbortSignal): Promise<Exit> {
  const [code, name] = await once(child, "exit", { signal });
  return [code, name];
}

/** `stdio` holds the descriptors of the three standard streams. */
export function startOnWindows(workspace: Workspace, launch: Launch, stdio: number[]): Started {
  const { command, cwd } = launch;
  const options = { cwd, env: { ...workspace.env, ...launch.env }, stdio, windowsHide: true };
  const leader =
    typeof command === "string"
      ? spawn(command, { ...options, shell: true })
      : spawn(command[0]!, command.slice(1), options);
  workspace.children.add(leader);
  return {
    leader,
    exit: exitOf(leader),
    kill: () => killTree(leader),
    finish() {
      killTree(leader);
      workspace.children.delete(leader);
    },
  };
}
