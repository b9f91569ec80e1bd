import { type Job, type Limits, type Outcome, outputMebibytes, type Runner } from "@gridwalk/judge";
import type { Doubt, Ending } from "../sandbox/engine.js";
import type { Box } from "./box.js";
import type { Built } from "./build/built.js";

/** What a run needs of the page. A browser may slow or freeze a page that cannot be seen. */
export interface Attention {
  /** Waits until the page is in view, and says whether it has been hidden since this time. */
  wasHiddenSince(time: number): Promise<boolean>;
  /** Says that one run is taking long, and how long it may take; and with no seconds, that it has ended. */
  showWait(seconds?: number): void;
}

/** A long run is repeated if the browser's pace has since changed by this factor. */
const DRIFT = 1.5;
const MOST_TRIES = 3;

const LONG_RUN_SECONDS = 3;

/** Memory is counted otherwise here, so only so many times the limit is surely too much. */
const MEMORY_MARGIN = 2;

/** Runs a program in the sandbox, by a judge's clock, and keeps note of every run that is in doubt. */
export class BrowserRunner implements Runner {
  /** The last doubtful run on each input. */
  readonly doubts = new Map<string, Ending & { readonly doubt: Doubt }>();
  /** The last run that was stopped at the full limit, on each input. */
  readonly overruns = new Map<string, Ending>();
  /** How many seconds here count as one. */
  pace = 0;
  hasFinishedAny = false;
  last: Outcome | undefined;
  readonly #box: Box;
  readonly #built: Built;
  readonly #limits: Limits;
  readonly #attention: Attention;

  constructor(box: Box, built: Built, limits: Limits, attention: Attention) {
    this.#box = box;
    this.#built = built;
    this.#limits = limits;
    this.#attention = attention;
  }

  async run(job: Job): Promise<Outcome> {
    this.pace ||= Math.max(await this.#box.pace(), 1);
    const ending = await this.#fairRun(job);
    const { doubt, isBounded: _, isSpoilt: __, ...outcome } = ending;
    if (doubt) this.doubts.set(job.input, { ...ending, doubt });
    this.hasFinishedAny ||= !outcome.exceeded;
    this.last = this.#built.read?.(outcome) ?? outcome;
    return this.last;
  }

  /** A shorter limit is only for an experiment, and decides no verdict. */
  async #fairRun(job: Job): Promise<Ending> {
    if (job.seconds < this.#limits.seconds) return this.#timed(job, job.seconds);
    for (let tries = 1; ; tries++) {
      const began = Date.now();
      // Once a run is surely too slow, the others only look for a smaller input.
      const margin = this.overruns.size > 0 ? 1 : this.#built.timeMargin;
      const ending = await this.#timed(job, job.seconds * margin);
      const isOver = ending.seconds > job.seconds || ending.exceeded === "time";
      if (!isOver && ending.seconds * this.pace <= job.seconds) return ending;
      if (isOver && (await this.#attention.wasHiddenSince(began))) continue;
      // The verdict now rests on the pace, so that is measured again.
      const before = this.pace;
      this.pace = Math.max(await this.#box.pace(), 1);
      const isUnfair = isOver ? this.pace > DRIFT * before : before > DRIFT * this.pace;
      if (isUnfair && tries < MOST_TRIES) continue;
      if (ending.exceeded === "time" && !isUnfair) this.overruns.set(job.input, ending);
      const isSure = !isUnfair && (!isOver || ending.exceeded);
      return isSure ? ending : { ...ending, doubt: ending.doubt ?? { cause: "slow" } };
    }
  }

  async #timed(job: Job, seconds: number): Promise<Ending> {
    let isLong = false;
    const timer = setTimeout(() => {
      isLong = true;
      this.#attention.showWait(Math.ceil(seconds * this.pace));
    }, LONG_RUN_SECONDS * 1000);
    const ending = await this.#box.run({
      input: job.input,
      seconds: seconds * this.pace,
      outputBytes: outputMebibytes(job) * 2 ** 20,
      megabytes: job.megabytes * MEMORY_MARGIN,
    });
    clearTimeout(timer);
    if (isLong) this.#attention.showWait();
    return {
      ...ending,
      seconds: ending.exceeded === "time" ? job.seconds : ending.seconds / this.pace,
    };
  }
}
