// Under --watch, each round is a process of its own. Ending it stops whatever it was doing, and
// the next one loads the problem file anew. This file has both ends of the line between them.
import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { InputError } from "@gridwalk/grid-core";
import { type Recheck, VERDICT_WORDS, type Verdict } from "@gridwalk/judge";
import {
  Failure,
  givenCases,
  type Language,
  type Problem,
  type Translated,
  verbatim,
} from "@gridwalk/problem";
import type { Report } from "@gridwalk/report";
import { announce } from "./progress.js";

/** The input of the last counterexample, if there is one. It goes to a round, and comes back. */
export interface Memory {
  readonly input?: string | undefined;
}

/** A round that is busy in a problem's rules cannot end by itself, and is killed after so long. */
const GRACE_MILLISECONDS = 500;

/** Runs this same command line as a round. */
export function startRound(
  cwd: string,
  memory: Memory,
  onMemory: (memory: Memory) => void,
): ChildProcess {
  const child = fork(process.argv[1]!, process.argv.slice(2), {
    cwd,
    stdio: ["ignore", "inherit", "inherit", "ipc"],
    env: { ...process.env, GRIDWALK_ROUND: "1" },
  });
  // A round may end before it has read this.
  child.send(memory, () => {});
  return child.on("message", onMemory);
}

export async function stopRound(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  if (child.connected) child.disconnect();
  const timer = setTimeout(() => child.kill("SIGKILL"), GRACE_MILLISECONDS);
  await once(child, "exit");
  clearTimeout(timer);
}

export class Round {
  readonly #memory: Memory;

  /** The round that this process is, if it is one. */
  static async join(): Promise<Round | undefined> {
    if (!process.env.GRIDWALK_ROUND || !process.send) return undefined;
    delete process.env.GRIDWALK_ROUND;
    if (!process.connected) process.exit();
    process.on("disconnect", () => process.exit());
    const [memory] = await once(process, "message");
    process.channel?.unref();
    return new Round(memory);
  }

  private constructor(memory: Memory) {
    this.#memory = memory;
  }

  /** The answers are worked out anew, since the problem file may have changed too. */
  recheckFor(problem: Problem, language: Language): Recheck | undefined {
    const { input } = this.#memory;
    if (input === undefined) return undefined;
    try {
      return {
        cases: givenCases(problem, input, verbatim("the last counterexample")),
        onVerdict: (verdict) => announce(onRecheck(verdict)[language]),
      };
    } catch (error) {
      if (error instanceof Failure || error instanceof InputError) return undefined;
      throw error;
    }
  }

  /** A program that does not compile has mended nothing. */
  tell({ verdict, counterexample }: Report): void {
    if (verdict !== "CE") process.send!({ input: counterexample?.input }, () => {});
  }
}

function onRecheck(verdict: Verdict): Translated {
  return verdict === "AC"
    ? {
        en: "The last counterexample now passes. Running the whole suite.",
        ko: "직전 반례를 이제 통과합니다. 전체 테스트를 실행합니다.",
      }
    : {
        en: `The last counterexample still fails: ${VERDICT_WORDS[verdict].en}.`,
        ko: `직전 반례를 아직 통과하지 못합니다: ${VERDICT_WORDS[verdict].ko}.`,
      };
}
