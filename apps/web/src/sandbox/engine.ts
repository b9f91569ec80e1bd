// What the judge and a worker in the sandbox say to each other.
import type { Outcome } from "@gridwalk/judge";
import { expose } from "comlink";

/** One input, and where its run is stopped. The seconds are on the clock. */
export interface Order {
  readonly input: string;
  readonly seconds: number;
  readonly outputBytes: number;
  /** A heap this large is past the memory limit on any machine. */
  readonly megabytes: number;
}

/** Something in a run that may have gone otherwise on a judge. */
export interface Doubt {
  readonly cause: "stack" | "memory" | "unsupported" | "undefined" | "slow";
  /** The runtime's own words. */
  readonly detail?: string;
  readonly line?: number | undefined;
}

export interface Ending extends Outcome {
  readonly doubt?: Doubt | undefined;
  /** Set if the run was stopped where it might have ended in time: not in a `while` loop. */
  readonly isBounded?: boolean;
  /** Set if the worker could not undo all that the run did, and so must not be used again. */
  readonly isSpoilt?: boolean;
}

/** Runs programs in one language, one at a time. */
export interface Engine<Program = unknown, Runtime = unknown> {
  start(runtime: Runtime): Promise<void>;
  /** Gives the errors, if the program cannot even be read. */
  load(program: Program): Promise<string | undefined>;
  run(order: Order): Promise<Ending>;
  /** How many times longer than on a judge's machine a fixed piece of work takes just now. */
  pace(): Promise<number>;
}

/** The frame's first message to a worker brings the judge's port. */
export function serve<Program, Runtime>(engine: Engine<Program, Runtime>): void {
  addEventListener("message", ({ ports }) => expose(engine, ports[0]), { once: true });
}
