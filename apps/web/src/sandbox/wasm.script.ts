// Runs a C or C++ program that clang has built. Each run is a new instance, with new memory.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { serve } from "./engine.js";
import { compiledPace } from "./pace.js";
import { doubtAbout, HALT, Run } from "./run.js";

/** How many turns of its loops a program takes between two looks at the clock. */
const TURNS = 20_000;

/** A heap that grew in fewer steps may be one large array, most of which is never touched. */
const LEAST_GROWTHS = 4;

let module: WebAssembly.Module;

serve<Uint8Array<ArrayBuffer>, undefined>({
  async start() {},
  async load(bytes) {
    module = await WebAssembly.compile(bytes);
    return undefined;
  },
  async run(order) {
    const reader = (): OpenFile => new OpenFile(new File(run.input));
    const writer = (path: string): ConsoleStdout =>
      new ConsoleStdout((bytes) => run.write(path, bytes));
    const wasi = new WASI(["program"], [], [], { debug: false });
    const { fds } = wasi;
    const textAt = (address: number): string => {
      const bytes = new Uint8Array(memory.buffer, address);
      return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
    };
    const sizes = new Set<number>();
    const heapBytes = (): number => {
      const [first] = sizes.add(memory.buffer.byteLength);
      return sizes.size > LEAST_GROWTHS ? memory.buffer.byteLength - first! : 0;
    };
    // support.c calls these.
    const gridwalk = {
      refuel(): number {
        if (run.isPastLimit(heapBytes())) throw HALT;
        return TURNS;
      },
      open: (path: number, reads: number): number =>
        fds.push(reads ? reader() : writer(textAt(path))) - 1,
      copy(from: number, to: number): number {
        const at = to < 0 ? fds.length : to;
        fds[at] = fds[from]!;
        return at;
      },
      abort: (): never => run.halt("SIGABRT"),
      misbehave(what: number, line: number, isFatal: number): void {
        run.doubt ??= { cause: "undefined", detail: textAt(what), line: line || undefined };
        if (isFatal) run.halt("SIGSEGV");
      },
    };
    const instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: wasi.wasiImport,
      gridwalk,
    });
    const exports = instance.exports as { memory: WebAssembly.Memory; _start(): void };
    const { memory } = exports;
    const run = new Run(order);
    fds.push(reader(), writer("/dev/stdout"), writer("/dev/stderr"));
    try {
      run.end(wasi.start({ exports }) & 255);
    } catch (error) {
      if (/by zero/.test(String(error))) run.end("SIGFPE");
      else if (error !== HALT)
        run.giveUp(
          doubtAbout(error) ??
            run.doubt ?? { cause: "undefined", detail: (error as Error).message },
        );
    }
    const ending = run.ending();
    if (ending.status !== "SIGABRT") return ending;
    if (/bad_alloc/.test(ending.stderr)) return { ...ending, doubt: { cause: "memory" } };
    return /thread/.test(ending.stderr)
      ? { ...ending, doubt: { cause: "unsupported", detail: "std::thread" } }
      : ending;
  },
  pace: compiledPace,
});
