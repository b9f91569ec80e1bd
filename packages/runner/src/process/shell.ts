// Outside Windows a shell stands over each run, to set its limits and to write down its processor
// time: Node cannot ask for a child's. One shell serves run after run, since for Node to start a
// process costs more than most runs do.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { constants } from "node:os";
import { killTree } from "./kill.js";
import { type Exit, exitOf, type Launch, STACK_BYTES, type Started } from "./launch.js";
import { membersOf } from "./proc.js";
import type { Workspace } from "./workspace.js";

/** `folder` holds the run's standard streams, and gets the file `times`. */
export function startInShell(
  workspace: Workspace,
  launch: Launch,
  folder: string,
  seconds: number,
): Started {
  const { idleShells } = workspace;
  const [shell = newShell(workspace)] = idleShells;
  idleShells.delete(shell);
  const listening = new AbortController();
  const { signal } = listening;
  let isSound = false;
  let isKilled = false;
  const answered = async (): Promise<Exit> => {
    const [line] = await once(shell.stdout!, "data", { signal });
    isSound = true;
    return [Number(line), null];
  };
  const ended = exitOf(shell, signal);
  // A shell that did not start has no pipes, and tells why in an event.
  const exit = shell.pid === undefined ? ended : Promise.race([answered(), ended]);
  shell.stdin?.write(scriptFor(launch, folder, seconds));
  return {
    leader: shell,
    exit,
    kill() {
      isKilled = true;
      killTree(shell);
    },
    finish() {
      listening.abort();
      // Only Linux can show that the run has left nothing behind.
      if (isSound && !isKilled && `${membersOf(shell.pid!)}` === `${shell.pid}`)
        idleShells.add(shell);
      else killTree(shell);
    },
  };
}

/** It leads a session of its own, and never keeps the command from ending. */
function newShell({ env, children, idleShells }: Workspace): ChildProcess {
  const shell = spawn("/bin/sh", { env, stdio: ["pipe", "pipe", "ignore"], detached: true });
  shell.stdin?.on("error", () => {});
  for (const each of [shell, shell.stdin, shell.stdout]) (each as Socket | undefined)?.unref();
  children.add(shell);
  return shell.on("exit", () => {
    children.delete(shell);
    idleShells.delete(shell);
  });
}

/** All is done in a subshell, so that one run leaves nothing for the next. */
function scriptFor({ command, cwd, env = {} }: Launch, folder: string, seconds: number): string {
  const words = typeof command === "string" ? [process.env.SHELL || "sh", "-c", command] : command;
  const file = (name: string): string => quoted(`${folder}/${name}`);
  const streams = `<${file("stdin")} >>${file("stdout")} 2>>${file("stderr")}`;
  return [
    "(",
    ...Object.entries(env).map(([name, value]) =>
      value === undefined ? `unset ${name}` : `export ${name}=${quoted(value)}`,
    ),
    `ulimit -s ${STACK_BYTES / 1024} || ulimit -s "$(ulimit -Hs)"`,
    // These hold even if gridwalk itself is killed outright.
    `ulimit -c 0; ulimit -f ${2 ** 21}; ulimit -t ${Math.ceil(seconds) + 10}`,
    `(exec ${streams}; cd ${quoted(cwd!)} || exit 126; exec ${words.map(quoted).join(" ")})`,
    `status=$?; times >${file("times")}; exit $status`,
    ") </dev/null >/dev/null; echo $?\n",
  ].join("\n");
}

function quoted(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** The children's time in what `times` printed: its second line, as in "0m1.25s 0m0.03s". */
export function secondsIn(times: string): number | undefined {
  const parts = [...(times.split("\n")[1] ?? "").matchAll(/(\d+)m\s*([\d.,]+)s/g)];
  if (parts.length === 0) return undefined;
  return parts.reduce((sum, [, m, s]) => sum + 60 * Number(m) + Number(s!.replace(",", ".")), 0);
}

/** The shell gives 128 + N for a child that signal N ended. */
export function statusOf(code: number): number | string {
  if (process.platform === "win32") return code;
  return Object.entries(constants.signals).find(([, number]) => number === code - 128)?.[0] ?? code;
}
