// corridor.js PROBLEM ROWS COLS: the CPU time to solve one corridor that winds through the whole grid.
import type { ProblemName } from "../maps.js";
import { cpuTimed } from "./timed.js";

const SPELLING: Record<ProblemName, string> = { monocycle: "#.ST", swim: "1000", mirror: "*!##" };

const problem = process.argv[2] as ProblemName;
const [rows, cols] = process.argv.slice(3).map(Number) as [number, number];
const [wall, floor, start, goal] = [...SPELLING[problem]] as [string, string, string, string];

const lines = Array.from({ length: rows }, (_, row) => {
  if (row % 2 === 0 || row === rows - 1) return floor.repeat(cols);
  return row % 4 === 1 ? floor.padStart(cols, wall) : floor.padEnd(cols, wall);
});
lines[0] = start + lines[0]!.slice(1);
lines[rows - 1] = lines[rows - 1]!.slice(0, -1) + goal;

const { fromRows, solve } = await import(`@gridwalk/${problem}`);
const puzzle = fromRows(lines, {
  start: { row: 0, col: 0 },
  goal: { row: rows - 1, col: cols - 1 },
});
console.log(JSON.stringify({ seconds: cpuTimed(() => solve(puzzle)).seconds }));
