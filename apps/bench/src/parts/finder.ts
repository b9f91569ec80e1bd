import { basename } from "node:path";
import { GAME_MAPS, type GameMap, gameMap } from "../game-maps.js";
import { figuresOf, type Lab, requireAgreement } from "../lab.js";
import { readScenario } from "../moving-ai-files.js";
import { geometricMean, ms, type Rows, times } from "../table.js";

type Figure = "setUp" | "bytes" | "find" | "cells" | "answer";
type Maps = readonly (readonly [name: string, map: GameMap])[];

/** Jump point search takes milliseconds for a query, so it gets few of them. */
const CONTESTS = [
  { ways: 4, peer: "l1-path-finder", mostQueries: 500 },
  { ways: 8, peer: "pathfinding", mostQueries: 40 },
] as const;

const micro = (seconds: number): string => `${(seconds * 1e6).toFixed(seconds < 1e-4 ? 1 : 0)} µs`;

/** The finder against the fastest other libraries: on the maps of `--maps`, or else on our own. */
export function* finder(lab: Lab): Rows {
  const { side, seed, maps: files } = lab.settings;
  const maps: Maps =
    files?.map((file) => [basename(file, ".map"), readScenario(file)]) ??
    Object.entries(GAME_MAPS).map(([name, build]) => [
      name,
      gameMap(build, Math.max(side >> 3, 32), seed),
    ]);
  // biome-ignore format: one line for the heading
  yield ["ways", "map            ", "find", "with cells()", "peer", "times as fast", "set-up", "peer's set-up", "bytes a cell"];
  for (const contest of files ? CONTESTS : CONTESTS.slice(0, 1)) {
    const ratios = yield* race(lab, contest, maps);
    yield [`${contest.ways}`, "**mean**", "", "", "", `**${times(geometricMean(ratios))}**`];
    const least = Math.min(...ratios);
    yield [
      `${contest.ways}`,
      `**worst:** ${maps[ratios.indexOf(least)]![0]}`,
      "",
      "",
      "",
      `**${times(least)}**`,
    ];
  }
}

function* race(
  lab: Lab,
  { ways, peer, mostQueries }: (typeof CONTESTS)[number],
  maps: Maps,
): Generator<string[], number[]> {
  const ratios: number[] = [];
  for (const [name, { rows, queries: listed }] of maps) {
    // Some old scenarios have ends on walls, which each library treats in its own way.
    const all = listed.filter((ends) => ends.every(({ row, col }) => rows[row]?.[col] === "."));
    // A scenario runs from short queries to long ones, so the choice is spread evenly.
    const queries = all.filter((_, index) => index % Math.ceil(all.length / mostQueries) === 0);
    const file = lab.save("map", JSON.stringify({ rows, queries }));
    const results = lab.race([
      lab.probe("finder", "gridwalk", `${ways}`, file),
      lab.probe("finder", peer, `${ways}`, file),
    ]);
    const [ours, theirs] = [figuresOf<Figure>(results[0]), figuresOf<Figure>(results[1])];
    requireAgreement(name, [ours.answer, theirs.answer]);
    ratios.push(theirs.find / ours.find);
    yield [
      `${ways}`,
      name,
      ...[ours.find, ours.cells, theirs.find].map(micro),
      times(ratios.at(-1)!),
      ...[ours.setUp, theirs.setUp].map(ms),
      ours.bytes.toFixed(0),
    ];
  }
  return ratios;
}
