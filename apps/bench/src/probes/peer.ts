// peer.js TASK LIBRARY FILE: the CPU time to set a search up from the rows of a map, and to run it.
import { readFileSync } from "node:fs";
import { fourWay } from "./four-way.js";
import { monocycle } from "./monocycle.js";
import { short } from "./short.js";
import { cpuTimed } from "./timed.js";

const TASKS = { monocycle, "four-way": fourWay, short };

const [task, library, file] = process.argv.slice(2) as [string, string, string];
const rows = readFileSync(file, "utf8").split("\n").slice(1, -2);

const setUp = cpuTimed(() => TASKS[task as keyof typeof TASKS][library]!(rows));
const search = cpuTimed(setUp.value);
const total = setUp.seconds + search.seconds;
console.log(
  JSON.stringify({ setUp: setUp.seconds, search: search.seconds, total, answer: search.value }),
);
