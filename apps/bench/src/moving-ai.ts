// Checks the engine or the finder against the published lengths of a Moving AI map.
import { type Cell, eightWays, Grid, octile, search } from "@gridwalk/grid-core";
import { createFinder } from "@gridwalk/grid-core/finder";
import { Command } from "commander";
import { isPublished, readScenario, type Scenario } from "./moving-ai-files.js";
import { cpuTimed } from "./probes/timed.js";
import { ms } from "./table.js";

const command: Command = new Command("moving-ai")
  .argument("<map>", "a .map file")
  .argument("<scenario>", "its .scen file")
  .option("--finder", "check the finder, and not the engine")
  .action(check);
command.parse();

function read(mapFile: string, scenarioFile: string): Scenario {
  try {
    return readScenario(mapFile, scenarioFile);
  } catch (error) {
    return command.error((error as Error).message, { exitCode: 2 });
  }
}

function check(mapFile: string, scenarioFile: string, { finder }: { finder?: true }): void {
  const { rows, queries, lines, lengths } = read(mapFile, scenarioFile);
  const grid = new Grid(rows);
  const isOpen = (cell: Cell): boolean => grid.at(cell) === ".";
  const moves = eightWays(grid, isOpen);
  const byEngine = (from: Cell, to: Cell): { cost: number } | null =>
    search(grid, {
      starts: [from],
      moves,
      goal: (cell) => cell.row === to.row && cell.col === to.col,
      estimate: (cell) => octile(cell, to),
    });
  const find = finder ? createFinder(grid, isOpen, { ways: 8 }).find : byEngine;
  const { value: wrong, seconds } = cpuTimed(() =>
    lines.filter((_, i) => !isPublished(find(...queries[i]!)?.cost, lengths[i]!)),
  );
  for (const line of wrong) console.log(`differs: ${line}`);
  const agreed = queries.length - wrong.length;
  console.log(`${agreed} of ${queries.length} lengths agree, in ${ms(seconds)} of CPU time`);
  if (wrong.length > 0) process.exitCode = 1;
}
