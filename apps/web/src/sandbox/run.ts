import { likeliestAnswers } from "@gridwalk/languages";
import type { Doubt, Ending, Order } from "./engine.js";

/** Thrown through a program to end it. */
export const HALT = Symbol("halt");

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const now = performance.now.bind(performance);

/** What has been written to one file. Of a flood, only the last part is kept. */
interface Written {
  chunks: Uint8Array[];
  bytes: number;
  isTooLong: boolean;
}

/** One run, in any language: its clock, its files, and how it ended. */
export class Run {
  readonly input: Uint8Array;
  doubt: Doubt | undefined;
  #end: Pick<Ending, "status" | "exceeded"> | undefined;
  #megabytes: number | null = null;
  readonly #order: Order;
  readonly #began = now();
  readonly #files = new Map<string, Written>();

  constructor(order: Order) {
    this.#order = order;
    this.input = encoder.encode(order.input);
  }

  get isOver(): boolean {
    return this.#end !== undefined;
  }

  /** Whether the run must end now. `heapBytes` is given where the heap can be measured. */
  isPastLimit(heapBytes?: number): boolean {
    if (heapBytes !== undefined)
      this.#megabytes = Math.max(this.#megabytes ?? 0, heapBytes / 2 ** 20);
    if ((this.#megabytes ?? 0) > this.#order.megabytes) this.end("SIGKILL", "memory");
    if (now() - this.#began > this.#order.seconds * 1000) this.end("SIGKILL", "time");
    return this.isOver;
  }

  /** Only the first ending counts, since a program may catch `HALT` and go on. */
  end(status: Ending["status"], exceeded?: Ending["exceeded"]): void {
    this.#end ??= { status, exceeded };
  }

  halt(status: Ending["status"], exceeded?: Ending["exceeded"]): never {
    this.end(status, exceeded);
    throw HALT;
  }

  /** Ends the run for a cause that a judge might not have. */
  giveUp(doubt: Doubt): void {
    if (!this.isOver) this.doubt = doubt;
    this.end("SIGKILL");
  }

  /** `path` is /dev/stdout, /dev/stderr, or any name that the program chose. */
  write(path: string, data: string | Uint8Array): void {
    if (this.isOver) throw HALT;
    const file = this.#files.get(path) ?? { chunks: [], bytes: 0, isTooLong: false };
    this.#files.set(path, file);
    const most = this.#order.outputBytes;
    if (file.bytes > most) Object.assign(file, { chunks: [], bytes: 0 });
    const chunk =
      typeof data === "string" ? encoder.encode(data.slice(0, most + 1)) : data.slice(0, most + 1);
    file.chunks.push(chunk);
    file.bytes += chunk.length;
    file.isTooLong ||= file.bytes > most;
    if (file.isTooLong && path === "/dev/stdout") this.halt("SIGKILL", "output");
  }

  text(path: string): string {
    const { chunks = [], bytes = 0 } = this.#files.get(path) ?? {};
    const all = new Uint8Array(bytes);
    let at = 0;
    for (const chunk of chunks) {
      all.set(chunk, at);
      at += chunk.length;
    }
    return decoder.decode(all);
  }

  ending(): Ending {
    const seconds = (now() - this.#began) / 1000;
    const isTooLong = (path: string): boolean => this.#files.get(path)?.isTooLong ?? false;
    const named = [...this.#files.keys()].filter((path) => !path.startsWith("/dev/"));
    const answer =
      ["/dev/stdout", ...likeliestAnswers(named, isTooLong)].find(
        (path) => this.#files.get(path)?.bytes,
      ) ?? "";
    return {
      status: this.#end?.status ?? 0,
      exceeded: isTooLong(answer) ? "output" : this.#end?.exceeded,
      stdout: this.text(answer),
      stderr: this.text("/dev/stderr"),
      seconds,
      megabytes: this.#megabytes,
      doubt: this.doubt,
    };
  }
}

/** Each browser has its own words for a full stack, and for memory that it refuses. */
export function doubtAbout(error: unknown): Doubt | undefined {
  const text = error instanceof Error ? error.message : typeof error === "string" ? error : "";
  if (/call stack size|too much recursion/.test(text)) return { cause: "stack" };
  return /out of memory|allocation (failed|size overflow)/i.test(text)
    ? { cause: "memory" }
    : undefined;
}
