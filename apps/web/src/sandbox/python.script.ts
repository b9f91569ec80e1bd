// @ts-expect-error: Emscripten's module comes with no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { responseWith } from "../judge/download.js";
import driver from "./driver.py?raw";
import { type Doubt, type Ending, type Order, serve } from "./engine.js";
import { paceOf } from "./pace.js";
import { doubtAbout, HALT, Run } from "./run.js";

/** Pyodide's files, by name. */
export type PythonRuntime = Readonly<Record<string, ArrayBuffer>>;

export interface PythonProgram {
  /** program.py, and the scripts of ours that start it. */
  readonly files: Readonly<Record<string, string>>;
  /** The command lines that check it and that run it. */
  readonly check: readonly string[];
  readonly command: readonly string[];
}

interface Stream {
  readonly path: string;
}

/** The parts of Emscripten's module that we use. */
interface Interpreter {
  readonly HEAPU8: Uint8Array;
  readonly FS: {
    readonly streams: (Stream | null)[];
    open(path: string, flags: string): Stream;
    close(stream: Stream): void;
    write(
      stream: Stream,
      from: Int8Array,
      offset: number,
      length: number,
      ...rest: unknown[]
    ): number;
    writeFile(path: string, data: string | Uint8Array): void;
    mknod(path: string, ...rest: unknown[]): unknown;
    analyzePath(path: string): { exists: boolean; path: string; object: { mode: number } };
    isDir(mode: number): boolean;
  } & Record<"mkdir" | "rmdir" | "unlink" | "chdir", (path: string) => void>;
  _sbrk(more: number): number;
  _PyRun_SimpleString(code: number): number;
  stringToNewUTF8(text: string): number;
  stackSave(): number;
  stackRestore(pointer: number): void;
}

/** Errors that this Python has only because it is WebAssembly. */
const DOUBTS: readonly (readonly [RegExp, Doubt["cause"]])[] = [
  [/^RecursionError: Stack overflow.*/m, "stack"],
  [/^MemoryError.*/m, "memory"],
  [
    /^(OverflowError: .*(\bC |index-sized|signed)|(OSError|NotImplementedError|ImportError)\b|\w+Error: .*(sys\.maxsize|SimpleNamespace)).*/m,
    "unsupported",
  ],
];

const SIGINT = 2;

let python: Interpreter;
let program: PythonProgram;
/** Memory as it is before any program, and after this one has been loaded. */
let [bare, loaded]: Uint8Array[] = [];
/** What the run in hand has done outside the interpreter's memory. */
let current: { run: Run; made: string[]; hasThread: boolean; isBounded: boolean } | undefined;

/** Pyodide's own way in would take a full stack for the end of the interpreter. */
const execute = (code: string): number => python._PyRun_SimpleString(python.stringToNewUTF8(code));
const snapshot = (): Uint8Array => python.HEAPU8.slice(0, python._sbrk(0));

/** Sends all that a run writes to its `Run`, and notes the files that it makes. */
function watchFiles({ FS }: Interpreter): void {
  const { write, mknod } = FS;
  FS.write = (stream, from, offset, length, ...rest) => {
    if (!current) return write(stream, from, offset, length, ...rest);
    const { run } = current;
    const bytes = new Uint8Array(from.buffer, offset, length);
    if (stream.path === "/dev/end") {
      const word = new TextDecoder().decode(bytes);
      current.isBounded = word === "bounded";
      run.halt(Number(word));
    }
    current.hasThread ||= stream.path === "/dev/thread";
    if (!run.isOver) run.write(stream.path, bytes);
    return length;
  };
  FS.mknod = (path, ...rest) => {
    const node = mknod(path, ...rest);
    current?.made.unshift(FS.analyzePath(path).path);
    return node;
  };
}

function runOnce(order: Order, command: readonly string[]): Ending {
  const { FS } = python;
  const run = new Run(order);
  FS.chdir("/box");
  for (const stream of FS.streams) if (stream) FS.close(stream);
  for (const [name, data] of Object.entries({ ...program.files, input: run.input }))
    FS.writeFile(name, data);
  FS.open("/box/input", "r");
  for (const path of ["/dev/stdout", "/dev/stderr"]) FS.open(path, "w");
  const own = { run, made: [], hasThread: false, isBounded: false };
  const stack = python.stackSave();
  current = own;
  try {
    execute(`driver.main(*${JSON.stringify(command)})`);
    run.giveUp({
      cause: "unsupported",
      detail: run.text("/dev/stderr").trim().split("\n").at(-1)!,
    });
  } catch (error) {
    if (error !== HALT)
      run.giveUp(doubtAbout(error) ?? { cause: "unsupported", detail: `${error}` });
  }
  current = undefined;
  python.stackRestore(stack);
  const ending = run.ending();
  python.HEAPU8.set(loaded!);
  FS.chdir("/box");
  for (const path of own.made) {
    const { exists, object } = FS.analyzePath(path);
    if (exists) FS[FS.isDir(object.mode) ? "rmdir" : "unlink"](path);
  }
  return {
    ...ending,
    isBounded: own.isBounded,
    doubt: ending.doubt ?? doubtIn(ending, own.hasThread),
  };
}

function doubtIn({ status, stderr, exceeded }: Ending, hasThread: boolean): Doubt | undefined {
  if (hasThread && exceeded === "time") return { cause: "unsupported", detail: "threading" };
  if (status === 0 && !hasThread) return undefined;
  return DOUBTS.flatMap(
    ([pattern, cause]) =>
      pattern
        .exec(stderr)
        ?.slice(0, 1)
        .map((detail) => ({ cause, detail })) ?? [],
  )[0];
}

serve<PythonProgram, PythonRuntime>({
  async start(files) {
    Object.assign(globalThis, {
      fetch: async (url: URL) => responseWith(files, url),
      importScripts: undefined,
    });
    // As it loads, Pyodide refuses a worker that has `importScripts`.
    const { loadPyodide } = await import("pyodide");
    const pyodide = await loadPyodide({
      createPyodideModule,
      indexURL: "file:///",
      packageBaseUrl: "file:///",
      lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
      jsglobals: {},
    });
    python = (pyodide as unknown as { _module: Interpreter })._module;
    const { FS } = python;
    // Python asks this for a signal now and then. That is how a loop is stopped with no other thread.
    let [asked, interrupted]: [number, Run | undefined] = [0, undefined];
    const signals = {
      get 0() {
        if (++asked % 8 !== 0 || !current || current.run === interrupted) return 0;
        if (!current.run.isPastLimit(python._sbrk(0) - loaded!.length)) return 0;
        interrupted = current.run;
        return SIGINT;
      },
      set 0(_) {},
    };
    pyodide.setInterruptBuffer(signals as unknown as Int32Array);
    FS.mkdir("/box");
    for (const name of ["stdout", "stderr"]) FS.unlink(`/dev/${name}`);
    for (const name of ["stdout", "stderr", "end", "thread"]) FS.writeFile(`/dev/${name}`, "");
    watchFiles(python);
    const made = `driver = type(__builtins__)("driver"); exec(${JSON.stringify(driver)}, vars(driver))`;
    if (execute(made) !== 0) throw new Error("Python did not start");
    bare = snapshot();
  },
  async load(given) {
    program = given;
    python.HEAPU8.set(bare!);
    python.FS.chdir("/box");
    for (const [name, text] of Object.entries(given.files)) python.FS.writeFile(name, text);
    execute(`driver.prepare(*${JSON.stringify([given.check[0], given.command[0]])})`);
    loaded = snapshot();
    const { status, stderr } = runOnce(
      { input: "", seconds: 60, outputBytes: 2 ** 20, megabytes: 1024 },
      given.check,
    );
    return status === 0 ? undefined : stderr;
  },
  run: async (order) => runOnce(order, program.command),
  async pace() {
    const pace = paceOf(() => execute("driver.flood()"), 14);
    python.HEAPU8.set(loaded!);
    return pace;
  },
});
