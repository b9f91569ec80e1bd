import { type Remote, transfer, wrap } from "comlink";
import type { Ending, Engine, Order } from "../sandbox/engine.js";
import type { Frame } from "../sandbox/frame.script.js";

/** A language's worker: its script, and what it needs to start. */
export interface Machine {
  readonly script: string;
  readonly runtime?: unknown;
}

/** A run stops itself at its limit. One that has not, so much later, is stuck in a library call. */
const GRACE_SECONDS = 2;

/** A frame that takes longer to answer has crashed. */
const FRAME_SECONDS = 5;

/** The judge's end of the sandbox. It keeps one worker there, and replaces it when it must. */
export class Box {
  readonly #openFrame: () => Promise<MessagePort>;
  #frame: Remote<Frame> | undefined;
  #engine: Remote<Engine> | undefined;
  #machine: Machine | undefined;
  #program: unknown;

  constructor(openFrame: () => Promise<MessagePort>) {
    this.#openFrame = openFrame;
  }

  /** Gives the errors, if the program cannot be read. */
  async load(machine: Machine, program: unknown): Promise<string | undefined> {
    if (machine.script !== this.#machine?.script) await this.#discard();
    [this.#machine, this.#program] = [machine, program];
    this.#engine ??= await this.#start(machine);
    return this.#engine.load(program);
  }

  async pace(): Promise<number> {
    return (await this.#ready()).pace();
  }

  async run(order: Order): Promise<Ending> {
    const engine = await this.#ready();
    const lost = {
      status: "SIGKILL",
      stdout: "",
      stderr: "",
      seconds: 0,
      megabytes: null,
      exceeded: undefined,
    };
    const running = engine.run(order).catch(
      (error): Ending => ({
        ...lost,
        doubt: { cause: "unsupported", detail: `${error}` },
        isSpoilt: true,
      }),
    );
    const ending = await within(order.seconds + GRACE_SECONDS, running);
    if (ending && !ending.isSpoilt) return ending;
    const isAlive = await this.#discard();
    // A browser ends the whole frame when one of its workers runs out of memory.
    return (
      ending ??
      (isAlive
        ? { ...lost, exceeded: "time", seconds: order.seconds }
        : { ...lost, doubt: { cause: "memory" } })
    );
  }

  async #ready(): Promise<Remote<Engine>> {
    if (!this.#engine) await this.load(this.#machine!, this.#program);
    return this.#engine!;
  }

  async #start({ script, runtime }: Machine): Promise<Remote<Engine>> {
    this.#frame ??= wrap<Frame>(await this.#openFrame());
    const { port1, port2 } = new MessageChannel();
    await this.#frame.start(script, transfer(port2, [port2]));
    const engine = wrap<Engine>(port1);
    await engine.start(runtime);
    return engine;
  }

  /** Ends the worker, and says whether the frame is still there. */
  async #discard(): Promise<boolean> {
    this.#engine = undefined;
    const isAlive =
      this.#frame &&
      (await within(
        FRAME_SECONDS,
        this.#frame.endAll().then(() => true),
      ));
    if (!isAlive) this.#frame = undefined;
    return isAlive ?? false;
  }
}

function within<T>(seconds: number, promise: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), seconds * 1000);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
