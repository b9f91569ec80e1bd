import { type Limits, type Outcome, WAITING_FACTOR } from "@gridwalk/judge";
import type { Reading } from "./usage.js";

/** A longer gap between two readings is ours: we were busy, or stopped by Ctrl-Z. */
const LONGEST_GAP = 0.25;

/** How long a process may take to start, and so to give its first reading. */
const START_SECONDS = 2;

/** Adds up the readings of one run, and says when it must be stopped. */
export class Meter {
  seconds = 0;
  megabytes = 0;
  /** The time on the clock for which there was no reading. */
  unseenSeconds = 0;
  readonly #limits: Limits;
  #waited = 0;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** `gap` is the seconds since the last call. */
  add(reading: Reading | undefined, gap: number): Outcome["exceeded"] {
    const passed = Math.min(gap, LONGEST_GAP);
    if (!reading) {
      this.unseenSeconds += passed;
      return this.unseenSeconds > this.#limits.seconds + START_SECONDS ? "waiting" : undefined;
    }
    if (reading.seconds <= this.seconds && !reading.isBusy()) this.#waited += passed;
    this.seconds = Math.max(this.seconds, reading.seconds);
    this.megabytes = Math.max(this.megabytes, reading.megabytes);
    // An endless recursion is left to overflow its stack: that crash says more than an MLE.
    if (reading.megabytes - reading.stackMegabytes > this.#limits.megabytes) return "memory";
    if (this.seconds > this.#limits.seconds) return "time";
    return this.#waited > WAITING_FACTOR * this.#limits.seconds ? "waiting" : undefined;
  }
}
