// The page's end of the workers. It starts them all: in Firefox, a worker that starts another
// now and then hangs for good.
import { verbatim } from "@gridwalk/problem";
import { proxy, type Remote, transfer, wrap } from "comlink";
import { Sandbox } from "../sandbox/frame.js";
import type { Desk } from "./desk.worker.js";
import type { Host, Judge } from "./judge.worker.js";
import type { Progress, Request, Result } from "./result.js";
import type { MakeSuite } from "./suite.worker.js";

/** A worker that is started at need, and again after it has been ended or has failed to load. */
class Service<Api> {
  readonly #start: () => Worker;
  readonly #greet: ((api: Remote<Api>) => void) | undefined;
  #running: { worker: Worker; api: Remote<Api>; lost: Promise<never> } | undefined;

  /** `greet` makes the first call to each new worker. */
  constructor(start: () => Worker, greet?: (api: Remote<Api>) => void) {
    this.#start = start;
    this.#greet = greet;
  }

  use<T>(work: (api: Remote<Api>) => Promise<T>): Promise<T> {
    if (!this.#running) {
      const worker = this.#start();
      const lost = new Promise<never>((_, reject) => {
        worker.onerror = ({ message }) => reject(new Error(message ?? "a script did not load"));
      });
      this.#running = { worker, api: wrap<Api>(worker), lost };
      this.#greet?.(this.#running.api);
    }
    const own = this.#running;
    return Promise.race([work(own.api), own.lost]).catch((error: unknown) => {
      if (own === this.#running) this.end();
      throw error;
    });
  }

  end(): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
  }
}

export const desk = new Service<Desk>(
  () => new Worker(new URL("desk.worker.ts", import.meta.url), { type: "module" }),
);
const judge = new Service<Judge>(
  () => new Worker(new URL("judge.worker.ts", import.meta.url), { type: "module" }),
  (api) => api.connect(host),
);
const suiteMaker = new Service<MakeSuite>(
  () => new Worker(new URL("suite.worker.ts", import.meta.url), { type: "module" }),
);
const sandbox = new Sandbox();

let visibilityChangedAt = 0;
document.addEventListener("visibilitychange", () => {
  visibilityChangedAt = Date.now();
});

const COME_BACK = {
  en: "waiting for this tab to be in view, to time the program fairly",
  ko: "시간을 공정하게 재기 위해 이 탭으로 돌아오기를 기다리는 중",
};

let show: (progress: Progress) => void = () => {};

let shown: Progress;

const host: Host = proxy({
  show(progress) {
    shown = progress;
    show(progress);
  },
  showWait(seconds) {
    const doing = {
      en: `one run is taking long, and may be an endless loop. It gets up to ${seconds} s`,
      ko: `실행 하나가 오래 걸립니다. 무한 루프일 수도 있습니다. 최대 ${seconds}초까지 기다리는 중`,
    };
    show(seconds ? { doing } : shown);
  },
  async openFrame() {
    const port = await sandbox.open();
    return transfer(port, [port]);
  },
  makeSuite(name, seed, port) {
    suiteMaker.end();
    return suiteMaker.use((make) => make(name, seed, transfer(port, [port])));
  },
  async wasHiddenSince(time) {
    while (document.hidden) {
      show({ doing: COME_BACK });
      await new Promise((resolve) =>
        document.addEventListener("visibilitychange", resolve, { once: true }),
      );
    }
    return visibilityChangedAt >= time;
  },
} satisfies Host);

/** Gets a problem's tests ready. If that fails, it is tried again when they are needed. */
export function warmUp(problem: string): void {
  judge.use((api) => api.open(problem)).catch(() => {});
}

/** Never settles if it is stopped. */
export async function judged(
  request: Request,
  onProgress: (progress: Progress) => void,
): Promise<Result> {
  show = onProgress;
  const result = await judge
    .use<Result>((api) => api.judge(request))
    .catch(
      ({ message }: Error): Result => ({
        is: "failed",
        notes: [{ ...verbatim(message), code: "site" }],
      }),
    );
  // A browser remembers that a script failed to load, for as long as its worker lives.
  if (result.is === "failed") stop();
  return result;
}

export function stop(): void {
  show = () => {};
  judge.end();
  suiteMaker.end();
  sandbox.close();
}
