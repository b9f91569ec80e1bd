/** What a run may use. The seconds are processor time, so a busy machine changes no verdict. */
export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
}

/** A program may sleep, or wait for input that never comes, for this many time limits. */
export const WAITING_FACTOR = 2;

/** One input, and the limits past which its run is stopped. */
export interface Job extends Limits {
  readonly input: string;
  /** The size of the right output, from which the limit on output follows. */
  readonly expectedBytes?: number;
  /** Ends the run, whose promise then rejects. */
  readonly signal?: AbortSignal | undefined;
}

/** Room for debugging output, and for the right output with blanks and CRLF after each line. */
export function outputMebibytes({ expectedBytes = 0 }: Pick<Job, "expectedBytes">): number {
  return 4 + Math.floor((2 * expectedBytes) / 2 ** 20);
}

export interface Outcome {
  /**
   * The limit that the run went over, if any. "waiting" is time on the clock: the program slept, or
   * its processor time cannot be measured.
   */
  readonly exceeded: "time" | "waiting" | "memory" | "output" | undefined;
  /** The exit code, or the name of the signal that ended it. */
  readonly status: number | string;
  readonly stdout: string;
  readonly stderr: string;
  /** The type of what a function returned, where that cannot be an answer. */
  readonly wrongType?: string;
  readonly seconds: number;
  /** The most memory held at once, or null where the system cannot tell. */
  readonly megabytes: number | null;
}

/** All that the judge knows of a program. */
export interface Runner {
  run(job: Job): Promise<Outcome>;
}

/** What a plain function may give in place of its output, to imitate a slow or failing program. */
export type Reply = Partial<Omit<Outcome, "exceeded">>;

/**
 * A plain function as a program, for tests. It takes no time or memory unless its reply says so,
 * and a throw is a crash. `{ seconds: Infinity }` is a program that never ends.
 */
export function functionRunner(program: (input: string) => string | Reply): Runner {
  const replyTo = (input: string): Reply => {
    try {
      const reply = program(input);
      return typeof reply === "string" ? { stdout: reply } : reply;
    } catch (error) {
      return { status: 1, stderr: `${error}\n` };
    }
  };
  return {
    async run(job) {
      job.signal?.throwIfAborted();
      const { status = 0, stdout = "", stderr = "", ...used } = replyTo(job.input);
      const { seconds = 0, megabytes = 0 } = used;
      const ended = { status, stdout, stderr, seconds: Math.min(seconds, job.seconds), megabytes };
      if ((megabytes ?? 0) > job.megabytes) return { ...ended, exceeded: "memory" };
      return { ...ended, exceeded: seconds > job.seconds ? "time" : undefined };
    },
  };
}
