import { EventEmitter, once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Draft, DraftId, DraftWorkers, Part } from "@gridwalk/cases";
import type { Order } from "./order.js";
import script from "./thread.script.ts?script";

interface Work {
  readonly index: number;
  readonly isClosing: boolean;
  readonly drafts: IteratorResult<Draft>[];
  /** How many drafts to make before they are asked for. */
  wanted: number;
  /** A part is one stream of chance, so it stays with the thread that began it. */
  thread?: Thread;
}

interface Thread {
  readonly worker: Worker;
  busyWith: Work | undefined;
}

/** Only a few parts take long, so more threads would only cost memory. */
const MOST_THREADS = 8;

/** Makes the drafts of a suite's parts on other threads, ahead of need and earliest part first. */
export class Threads implements DraftWorkers {
  readonly #order: Order;
  readonly #most: number;
  readonly #works = new Map<number, Work>();
  readonly #threads: Thread[] = [];
  readonly #news = new EventEmitter();
  /** Only where they are awaited do the threads keep the command from ending. */
  #state: "ahead" | "awaited" | "paused" = "ahead";
  #isClosed = false;

  /** The work starts at once. */
  constructor(order: Order, parts: ReadonlyMap<number, Part>, jobs: number) {
    this.#order = order;
    this.#most = Math.min(jobs, MOST_THREADS);
    for (const [index, { mostFiles, isClosing }] of parts)
      this.#works.set(index, { index, isClosing, drafts: [], wanted: mostFiles });
    this.#assign();
  }

  /** No more of the parts before this one are made. */
  async draftOf({ part, draft }: DraftId): Promise<IteratorResult<Draft> | undefined> {
    for (const index of this.#works.keys()) if (index < part) this.#works.delete(index);
    const work = this.#works.get(part)!;
    work.wanted = Math.max(work.wanted, draft + 1);
    this.#state = "awaited";
    for (const { worker } of this.#threads) worker.ref();
    this.#assign();
    while (!work.drafts[draft] && !this.#isClosed) await once(this.#news, "change");
    // The caller makes a missing draft itself, and running programs must be heard in between.
    return work.drafts[draft] ?? setImmediate(undefined);
  }

  /** Leaves the cores to other work, once each thread has finished the draft that it is on. */
  pause(): void {
    this.#state = "paused";
    for (const { worker } of this.#threads) worker.unref();
  }

  close(): void {
    this.#isClosed = true;
    for (const { worker } of this.#threads.splice(0)) worker.terminate();
    this.#news.emit("change");
  }

  #assign(): void {
    if (this.#isClosed || this.#state === "paused") return;
    for (const work of this.#works.values()) {
      if (work.drafts.at(-1)?.done || work.drafts.length >= work.wanted) continue;
      const thread = work.thread ?? this.#freeThread(work);
      if (!thread || thread.busyWith) continue;
      work.thread = thread;
      thread.busyWith = work;
      thread.worker.postMessage({ part: work.index, draft: work.drafts.length });
    }
  }

  /**
   * Each thread compiles the code anew, which takes as long as most parts do, and the program
   * needs a core too. So the last thread is only for the parts of full size.
   */
  #freeThread({ isClosing }: Work): Thread | undefined {
    const most = isClosing ? this.#most : Math.max(this.#most - 1, 1);
    const free = this.#threads.slice(0, most).find(({ busyWith }) => !busyWith);
    return free ?? (this.#threads.length < most ? this.#newThread() : undefined);
  }

  #newThread(): Thread {
    const worker = new Worker(script, { eval: true, workerData: this.#order });
    const thread: Thread = { worker, busyWith: undefined };
    worker.on("message", (made: IteratorResult<Draft>) => {
      thread.busyWith!.drafts.push(made);
      thread.busyWith = undefined;
      this.#assign();
      this.#news.emit("change");
    });
    for (const end of ["error", "exit"]) worker.on(end, () => this.close());
    if (this.#state !== "awaited") worker.unref();
    this.#threads.push(thread);
    return thread;
  }
}
