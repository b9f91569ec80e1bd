import { keyOf } from "../../data/sketch.js";
import type { Case } from "../../data/test-data.js";
import type { Answer } from "../../problems/problem.js";
import type { Bench } from "../bench.js";
import { FEW_CASES } from "../isolate.js";
import { earliest } from "../run/parallel.js";

/** What the program said to a case. The reply is NaN if it crashed, hung or gave no answer. */
export interface Statement {
  readonly probe: Case;
  readonly reply: Answer;
}

/** The program hangs on so many probes that no more can be asked of it. */
export class Unresponsive extends Error {}

const MOST_HANGS = 16;

export function isRight({ probe, reply }: Statement): boolean {
  return reply === probe.answer;
}

/** Puts cases to the program, and keeps its replies. */
export class Witness {
  readonly #bench: Bench;
  readonly #known = new Map<string, Statement>();
  #hangs = 0;

  constructor(bench: Bench) {
    this.#bench = bench;
  }

  /** Every statement so far, in the order asked. */
  get statements(): Statement[] {
    return [...this.#known.values()];
  }

  /** One statement for each distinct probe. `alone` gives each probe a run of its own. */
  async ask(probes: readonly Case[], alone = false): Promise<Statement[]> {
    const { data, jobs } = this.#bench;
    const distinct = new Map(probes.map((probe) => [keyOf(probe), probe]));
    const fresh = [...distinct].filter(([key]) => !this.#known.has(key)).map(([, probe]) => probe);
    const perFile = data.limits.manyCases && !alone ? FEW_CASES : 1;
    const files = Array.from({ length: Math.ceil(fresh.length / perFile) }, (_, index) =>
      fresh.slice(index * perFile, (index + 1) * perFile),
    );
    const replies = new Map<Case, Answer>();
    await earliest(files, jobs, (file, signal) => this.#run(file, replies, signal));
    for (const probe of fresh) this.#known.set(keyOf(probe), { probe, reply: replies.get(probe)! });
    return [...distinct.keys()].map((key) => this.#known.get(key)!);
  }

  async #run(file: Case[], replies: Map<Case, Answer>, signal: AbortSignal): Promise<undefined> {
    const trial = await this.#bench.attempt(file, this.#bench.ample, signal);
    if (trial.verdict === "TLE" && ++this.#hangs > MOST_HANGS) throw new Unresponsive();
    const answers = this.#bench.answersIn(trial);
    for (const [index, probe] of file.entries()) {
      if (answers) replies.set(probe, answers[index] as Answer);
      else if (file.length === 1) replies.set(probe, Number.NaN);
      else await this.#run([probe], replies, signal);
    }
  }
}
