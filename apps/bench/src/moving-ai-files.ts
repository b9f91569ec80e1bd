// The files of https://movingai.com/benchmarks.
import { readFileSync } from "node:fs";
import type { GameMap } from "./game-maps.js";

const MAP_HEADER_LINES = 4;

export interface Scenario extends GameMap {
  /** For each query, its line in the file, and its published length with eight ways. */
  readonly lines: readonly string[];
  readonly lengths: readonly string[];
}

export function readScenario(mapFile: string, scenarioFile = `${mapFile}.scen`): Scenario {
  const rows = linesOf(mapFile, "type")
    .slice(MAP_HEADER_LINES)
    .map((row) => row.replace(/[^.GS]/g, "#").replace(/[GS]/g, "."));
  const lines = linesOf(scenarioFile, "version").slice(1);
  const fields = lines.map((line) => line.trim().split(/\s+/).slice(4));
  return {
    rows,
    lines,
    queries: fields.map(([col, row, toCol, toRow]) => [
      { row: Number(row), col: Number(col) },
      { row: Number(toRow), col: Number(toCol) },
    ]),
    lengths: fields.map((each) => each[4]!),
  };
}

/** Some scenario files round their lengths to six digits, and some to two decimal places. */
export function isPublished(cost: number | undefined, length: string): boolean {
  if (cost === undefined) return false;
  return Math.abs(cost - Number(length)) <= 1e-5 * Number(length) || cost.toFixed(2) === length;
}

function linesOf(file: string, firstWord: string): string[] {
  const lines = readFileSync(file, "utf8").trim().split(/\r?\n/);
  if (lines[0]!.startsWith(firstWord)) return lines;
  throw new Error(`${file}: line 1 must begin with "${firstWord}"`);
}
