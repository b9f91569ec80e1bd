import { type Limits, type Outcome, WAITING_FACTOR } from "@gridwalk/judge";
import type { Sample } from "./sample.js";

/** A longer gap between two samples is ours: we were busy, or stopped by Ctrl-Z. */
const LONGEST_GAP = 0.25;

/** How long a process may take to start, and so to give its first sample. */
const START_SECONDS = 2;

/** Adds up the samples of one run, and says when it must be stopped. */
export class Meter {
  seconds = 0;
  megabytes = 0;
  /** The time on the clock for which there was no sample. */
  unseenSeconds = 0;
  readonly #limits: Limits;
  #waited = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** `gap` is the seconds since the last call. */
  add(sample: Sample | undefined, gap: number): Outcome["exceeded"] {
    const passed = Math.min(gap, LONGEST_GAP);
    if (!sample) {
      this.unseenSeconds += passed;
      return this.unseenSeconds > this.#limits.seconds + START_SECONDS ? "waiting" : undefined;
    }
    if (sample.seconds <= this.seconds && !sample.isBusy()) this.#waited += passed;
    this.seconds = Math.max(this.seconds, sample.seconds);
    this.megabytes = Math.max(this.megabytes, sample.megabytes);
    // An endless recursion is left to overflow its stack: that crash says more than an MLE.
    if (sample.megabytes - sample.stackMegabytes > this.#limits.megabytes) return "memory";
    if (this.seconds > this.#limits.seconds) return "time";
    return this.#waited > WAITING_FACTOR * this.#limits.seconds ? "waiting" : undefined;
  }
}
