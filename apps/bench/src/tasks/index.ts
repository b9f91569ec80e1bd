import { breaks } from "./breaks.js";
import { keys } from "./keys.js";
import { octile } from "./octile.js";
import { runs } from "./runs.js";
import type { Task } from "./task.js";
import { turns } from "./turns.js";

/** `scaled` turns a task's full side into the side to run. */
export const TASKS: Record<string, (seed: number, scaled: (side: number) => number) => Task> = {
  short: (seed, scaled) => octile(seed, scaled(1024), 2000, 10),
  long: (seed, scaled) => octile(seed, scaled(512), 30, scaled(400)),
  turns: (seed, scaled) => turns(seed, scaled(500)),
  runs: (seed, scaled) => runs(seed, scaled(300)),
  breaks: (seed, scaled) => breaks(seed, scaled(600)),
  keys: (seed, scaled) => keys(seed, scaled(24)),
};
