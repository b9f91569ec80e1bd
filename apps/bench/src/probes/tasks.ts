// tasks.js SCALE SEED RUNS TASK...: the CPU time of each task, by hand and by the engine in turn.
import { median, requireAgreement } from "../lab.js";
import { TASKS } from "../tasks/index.js";
import { cpuTimed } from "./timed.js";

/** Medians over the runs that follow the first call. A ratio is the engine's time over the loop's. */
export type Timing = Record<"hand" | "engine" | "ratio" | "firstRatio", number>;

const [scale, seed, runs] = process.argv.slice(2, 5).map(Number) as [number, number, number];
/** The least side with room for 26 keys. */
const MIN_SIDE = 6;

function timingOf(name: string): Timing {
  const task = TASKS[name]!(seed, (side) => Math.max(Math.round(side * scale), MIN_SIDE));
  const [first, ...later] = Array.from({ length: runs + 1 }, () => {
    const [hand, engine] = [cpuTimed(task.hand), cpuTimed(task.engine)];
    requireAgreement(name, [hand.value, engine.value]);
    return { hand: hand.seconds, engine: engine.seconds };
  });
  const hand = median(later.map((run) => run.hand));
  const engine = median(later.map((run) => run.engine));
  return { hand, engine, ratio: engine / hand, firstRatio: first!.engine / first!.hand };
}

console.log(JSON.stringify(process.argv.slice(5).map(timingOf)));
