// biome-ignore-all lint/style/useNodejsImportProtocol: these are npm's ports for a browser
// As much of Node as a program for a judge uses. To ask for any more of it gives no verdict.
import { Buffer } from "buffer";
import { EventEmitter } from "events";
import { format, inspect } from "node-inspect-extracted";
import { HALT, type Run } from "./run.js";

type Task = () => void;
type Callback = (...values: unknown[]) => void;
type Data = string | Uint8Array;
type Encoding = BufferEncoding | { encoding?: BufferEncoding } | undefined;

/** Every run gets these same objects. */
export const SHARED_PARTS = [Buffer, EventEmitter, format, inspect];

const STANDARD = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

/** What `await`, `inspect` and an import ask of any object, and what Node leaves unset. */
const PROBES = /^(then|default|__esModule|toJSON|isTTY|exitCode|_\w+)$/;

/** Node for one run. */
export class NodeShim {
  readonly globals: Record<string, unknown>;
  readonly process: { exit(): never };
  readonly #run: Run;
  readonly #modules: Record<string, unknown>;
  /** In the order in which they are due. Time is only counted, and never waited for. */
  #tasks: { readonly due: number; readonly task: Task }[] = [];
  #clock = 0;

  constructor(run: Run, input: string) {
    this.#run = run;
    const process = this.#process(input);
    this.process = process;
    const fs = this.#files(input);
    const readline = { createInterface: this.#lines.bind(this) };
    const join = (...parts: string[]): string => parts.join("/");
    const modules = {
      ...{ fs, readline, "fs/promises": fs.promises, path: { join, resolve: join, sep: "/" } },
      ...{ util: { format, inspect }, os: { EOL: "\n" }, perf_hooks: { performance } },
      buffer: { Buffer },
    };
    const console = this.#console(process);
    this.#modules = { process, console, events: EventEmitter };
    for (const [name, module] of Object.entries(modules))
      this.#modules[name] = this.#only(name, module);
    const timer = (task: Callback, wait = 0, ...values: unknown[]) =>
      this.#later(() => task(...values), wait);
    this.globals = {
      ...{ process, console, Buffer, global: globalThis, setTimeout: timer },
      setImmediate: (task: Callback, ...values: unknown[]) => timer(task, 0, ...values),
      clearTimeout: (entry: unknown) => {
        this.#tasks = this.#tasks.filter((each) => each !== entry);
      },
    };
  }

  readonly require = (name: string): unknown =>
    this.#modules[name.replace(/^node:/, "")] ?? this.#lacks(`require("${name}")`);

  /** What Node's event loop would do next, if anything. */
  nextTask(): Task | undefined {
    const next = this.#tasks.shift();
    this.#clock = next?.due ?? 0;
    return next?.task;
  }

  #later(task: Task, wait = 0): object {
    const entry = { due: this.#clock + wait, task };
    this.#tasks.splice(this.#tasks.findLastIndex(({ due }) => due <= entry.due) + 1, 0, entry);
    return entry;
  }

  #lacks(detail: string): never {
    this.#run.giveUp({ cause: "unsupported", detail });
    throw HALT;
  }

  /** The object, but to read a property that it lacks ends the run. */
  #only<Part extends object>(name: string, part: Part): Part {
    return new Proxy(part, {
      get: (_, key) =>
        typeof key === "symbol" || key in part || PROBES.test(key)
          ? Reflect.get(part, key)
          : this.#lacks(`${name}.${key}`),
    });
  }

  #process(input: string) {
    const { now } = Date;
    const bigint = (): bigint => BigInt(now()) * 1_000_000n;
    const process = Object.assign(new EventEmitter(), {
      stdin: this.#reader(input),
      stdout: this.#writer("/dev/stdout"),
      stderr: this.#writer("/dev/stderr"),
      ...{ platform: "linux", argv: ["node", "program.js"], env: {}, cwd: () => "/", exitCode: 0 },
      hrtime: Object.assign(() => [Math.floor(now() / 1000), (now() % 1000) * 1e6], { bigint }),
      nextTick: (task: Callback, ...values: unknown[]) =>
        void Promise.resolve().then(() => task(...values)),
      exit: (status?: number): never => {
        const [code, listeners] = [status ?? process.exitCode, process.listeners("exit")];
        process.removeAllListeners("exit");
        for (const listener of listeners) listener(code);
        return this.#run.halt(Number(code) & 255);
      },
    });
    return this.#only("process", process);
  }

  #console(process: Record<"stdout" | "stderr", { write(text: string): unknown }>): object {
    const to =
      (stream: keyof typeof process) =>
      (...values: unknown[]): void =>
        void process[stream].write(`${format(...values)}\n`);
    const [log, error] = [to("stdout"), to("stderr")];
    const timeEnd = (label = "default"): void => log(`${label}: 0ms`);
    return this.#only("console", {
      ...{ log, info: log, debug: log, dir: log, table: log, error, warn: error },
      ...{
        time() {},
        timeEnd,
        assert: (isTrue: unknown) => void (isTrue || error("Assertion failed")),
      },
    });
  }

  #writer(path: string) {
    const write = (data: Data = "", ...rest: unknown[]): boolean => {
      if (typeof data !== "string" && !(data instanceof Uint8Array)) {
        throw new TypeError(
          `The "chunk" argument must be of type string. Received type ${typeof data}`,
        );
      }
      this.#run.write(path, data);
      const done = rest.at(-1);
      if (typeof done === "function") this.#later(done as Task);
      return true;
    };
    const fd = STANDARD.indexOf(path);
    return this.#only("stream", Object.assign(new EventEmitter(), { write, end: write, fd }));
  }

  #reader(input: string, options?: Encoding) {
    let [encoding, isRead] = [encodingOf(options), false];
    const read = (): Data | null => {
      if (isRead) return null;
      isRead = true;
      return encoding ? input : Buffer.from(input);
    };
    const stream = Object.assign(new EventEmitter(), {
      ...{ fd: 0, read, resume: () => stream, pause: () => stream, destroy: () => stream },
      setEncoding(name: BufferEncoding) {
        encoding = name;
        return stream;
      },
      async *[Symbol.asyncIterator]() {
        yield read();
      },
    }) as EventEmitter;
    // The input waits for a listener, however late that comes.
    stream.once("newListener", () => {
      this.#later(() => stream.emit("readable") || stream.emit("data", read()));
      for (const event of ["end", "close"]) this.#later(() => stream.emit(event));
    });
    return this.#only("stdin", stream);
  }

  #lines(options: { input?: EventEmitter; output?: { write(text: string): void } }): object {
    const { input, output } =
      options instanceof EventEmitter ? { input: options, output: undefined } : options;
    const reader = new EventEmitter();
    let [asker, isClosed]: [Callback | undefined, boolean] = [undefined, false];
    const close = (): void => {
      const wasOpen = !isClosed;
      isClosed = true;
      if (wasOpen) reader.emit("close");
    };
    // As in Node, `close` does not hold back the lines of a chunk that has come.
    input!.on("end", close).on("data", (chunk: Data) => {
      for (const line of `${chunk}`.replace(/\n$/, "").split("\n")) {
        const answer = asker;
        asker = undefined;
        if (answer) answer(line);
        else reader.emit("line", line);
      }
    });
    const methods = {
      ...{ close, pause: () => reader, resume: () => reader, setPrompt() {} },
      question(prompt: string, answer: Callback) {
        output?.write(prompt);
        asker = answer;
      },
      [Symbol.asyncIterator]() {
        const lines: string[] = [];
        const closed = new Promise((resolve) =>
          reader.on("line", (line) => lines.push(line)).on("close", resolve),
        );
        return (async function* () {
          await closed;
          yield* lines;
        })();
      },
    };
    return this.#only("readline", Object.assign(reader, methods));
  }

  /** Any file that is read holds the input. */
  #files(input: string) {
    const run = this.#run;
    const paths = [...STANDARD];
    const positions = new Map<number, number>();
    const readFileSync = (_: unknown, options?: Encoding): Data =>
      encodingOf(options) ? input : Buffer.from(input);
    const writeFileSync = (file: number | string, data: Data): number => {
      this.#writer(typeof file === "number" ? paths[file]! : file).write(data);
      return data.length;
    };
    return {
      ...{ readFileSync, writeFileSync, appendFileSync: writeFileSync, closeSync() {} },
      writeSync: (fd: number, data: Data, from?: number, length?: number) =>
        writeFileSync(
          fd,
          typeof data === "string" ? data : data.subarray(from).subarray(0, length),
        ),
      readSync(
        fd: number,
        buffer: Uint8Array,
        offset = 0,
        length = buffer.length - offset,
      ): number {
        const from = positions.get(fd) ?? 0;
        const bytes = run.input.subarray(from, from + length);
        buffer.set(bytes, offset);
        positions.set(fd, from + bytes.length);
        return bytes.length;
      },
      readFile: (file: unknown, ...rest: [Encoding, Callback]) =>
        void this.#later(() => (rest.at(-1) as Callback)(null, readFileSync(file, rest[0]))),
      openSync: (path: string) => paths.push(path) - 1,
      existsSync: (path: string) => STANDARD.includes(path),
      createReadStream: (_: unknown, options?: Encoding) => this.#reader(input, options),
      createWriteStream: (path: string) => this.#writer(path),
      promises: {
        readFile: async (file: unknown, options?: Encoding) => readFileSync(file, options),
      },
    };
  }
}

function encodingOf(options: Encoding): BufferEncoding | undefined {
  return typeof options === "string" ? options : options?.encoding;
}
