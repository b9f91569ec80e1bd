import { type Doubt, serve } from "./engine.js";
import { NodeShim, SHARED_PARTS } from "./node.js";
import { compiledPace } from "./pace.js";
import { saveRealm } from "./realm.js";
import { doubtAbout, HALT, Run } from "./run.js";

export interface JavascriptProgram {
  /** Each is the text of a function, as `build/javascript.ts` writes it. The learner's is the last. */
  readonly modules: readonly string[];
}

/** How many turns of its loops a program takes between two looks at the clock. */
const TURNS = 200;

/** Node has these, and we do not. */
const NODE_ONLY =
  /\b(setInterval|clear(Interval|Immediate)|URL\w*|fetch|SharedArrayBuffer|WebAssembly|crypto|Abort\w+|Event\w*|Blob|\w+Stream)\b/;

const channel = new MessageChannel();
// biome-ignore lint/security/noGlobalEval: to run the learner's program is this worker's job
const evaluate = eval;
const { assign } = Object;
const OwnPromise = Promise;
const listen = addEventListener.bind(globalThis);

/** Waits until every promise that can settle has. */
const settled = (): Promise<unknown> =>
  new OwnPromise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

let modules: ((...scope: unknown[]) => unknown)[];
let restore: () => boolean;
let run: Run;

function crash(error: unknown): void {
  if (error === HALT || run.isOver) return;
  const lacked = error instanceof ReferenceError && NODE_ONLY.exec(error.message)?.[0];
  const doubt: Doubt | undefined = lacked
    ? { cause: "unsupported", detail: lacked }
    : doubtAbout(error);
  // Browsers lay out a stack in their own ways. This is Node's.
  const places = (error instanceof Error && error.stack?.match(/program\.js:\d+:\d+/g)) || [];
  const what = error instanceof Error ? `${error}` : `Error: uncaught ${String(error)}`;
  run.write(
    "/dev/stderr",
    `${what}\n${places
      .slice(0, 10)
      .map((place) => `    at ${place}\n`)
      .join("")}`,
  );
  if (doubt) run.giveUp(doubt);
  else run.end(1);
}

function attempt(task: () => unknown): void {
  try {
    task();
  } catch (error) {
    crash(error);
  }
}

serve<JavascriptProgram, undefined>({
  async start() {
    listen("unhandledrejection", (event) => {
      event.preventDefault();
      crash(event.reason);
    });
    restore = saveRealm(SHARED_PARTS);
  },
  async load(program) {
    modules = program.modules.map((text) => evaluate(text));
    return undefined;
  },
  async run(order) {
    const own = new Run(order);
    run = own;
    const node = new NodeShim(own, order.input);
    assign(globalThis, node.globals);
    const module = { exports: {} };
    const require = assign(node.require, { main: module });
    const refuel = (): number => {
      if (own.isPastLimit()) throw HALT;
      return TURNS;
    };
    let task: (() => unknown) | undefined = () => {
      for (const each of modules)
        each.call(module.exports, refuel, require, module, module.exports);
    };
    while (task && !own.isPastLimit()) {
      attempt(task);
      await settled();
      task = node.nextTask();
    }
    // A browser tells of a rejected promise one task late.
    await settled();
    if (!own.isOver) attempt(() => node.process.exit());
    const isSpoilt = !restore();
    return { ...own.ending(), isSpoilt };
  },
  pace: compiledPace,
});
