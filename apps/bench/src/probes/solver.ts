// solver.js PROBLEM solve|findRoute FILE CALLS: the median CPU time of a call, parsing apart.
import { readFileSync } from "node:fs";
import { median } from "../lab.js";
import { cpuTimed } from "./timed.js";

const [problem, call, file, calls] = process.argv.slice(2) as [string, string, string, string];
const { parse, solve, findRoute } = await import(`@gridwalk/${problem}`);
const [puzzle] = parse(readFileSync(file));

const work = (): number | null =>
  call === "solve" ? solve(puzzle) : (findRoute(puzzle)?.cost ?? null);
const runs = Array.from({ length: Number(calls) }, () => cpuTimed(work));
console.log(
  JSON.stringify({
    seconds: median(runs.map(({ seconds }) => seconds)),
    answer: runs[0]!.value ?? -1,
  }),
);
