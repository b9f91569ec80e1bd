// Checks the engine against the published lengths of a map from https://movingai.com/benchmarks.
import { readFileSync } from "node:fs";
import { Grid } from "@gridwalk/grid-core";
import { Command } from "commander";
import { cpuTimed } from "./probes/timed.js";
import { ms } from "./table.js";
import { octileByEngine } from "./tasks/octile.js";

/** Some scenario files round their lengths to six digits. */
const TOLERANCE = 1e-5;
const MAP_HEADER_LINES = 4;

const command: Command = new Command("moving-ai")
  .argument("<map>", "a .map file")
  .argument("<scenario>", "its .scen file")
  .action(check);
command.parse();

function linesOf(file: string, firstWord: string): string[] {
  try {
    const lines = readFileSync(file, "utf8").trim().split(/\r?\n/);
    if (lines[0]!.startsWith(firstWord)) return lines;
    throw new Error(`line 1 must begin with "${firstWord}"`);
  } catch (error) {
    return command.error(`${file}: ${(error as Error).message}`, { exitCode: 2 });
  }
}

function check(mapFile: string, scenarioFile: string): void {
  const grid = new Grid(linesOf(mapFile, "type").slice(MAP_HEADER_LINES));
  const solve = octileByEngine(grid, (row, col) => {
    const cell = grid.at({ row, col });
    return cell === "." || cell === "G" || cell === "S";
  });
  const queries = linesOf(scenarioFile, "version").slice(1);
  const { value: wrong, seconds } = cpuTimed(() =>
    queries.filter((line) => {
      const [col, row, toCol, toRow, length] = line.trim().split(/\s+/).slice(4).map(Number);
      return !(Math.abs(solve(row!, col!, toRow!, toCol!) - length!) <= TOLERANCE * length!);
    }),
  );
  for (const line of wrong) console.log(`differs: ${line}`);
  const agreed = queries.length - wrong.length;
  console.log(`${agreed} of ${queries.length} lengths agree, in ${ms(seconds)} of CPU time`);
  if (wrong.length > 0) process.exitCode = 1;
}
