import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { drawSvg } from "../../src/draw/index.js";
import { CELL } from "../../src/draw/svg/markup.js";
import { trackOf } from "../../src/draw/svg/track.js";
import { visitsOf } from "../../src/draw/visits.js";
import { PROBLEMS } from "../../src/problems/list.js";
import { gridwalk, ROOT, scratchFolder } from "../command.js";
import { house, maze, mazes, puzzles, RUNS, sea } from "./puzzles.js";

const svg = ([problem, puzzle], title = "title") => drawSvg(problem, puzzle, title);

/** The shapes on the grid, as "id row,col". */
async function shapes(drawn, ids) {
  const board = /<g transform="[^"]*">\n.*?\n<\/g>/s.exec(await svg(drawn))[0];
  const uses = board.matchAll(/href="#([\w-]+)" transform="translate\(([\d.]+) ([\d.]+)\)/g);
  return [...uses]
    .filter(([, id]) => ids.test(id))
    .map(([, id, x, y]) => `${id} ${Math.floor(y / CELL)},${Math.floor(x / CELL)}`);
}

test("a ride shows the colour down in each cell, and each turn", async () => {
  expect(await shapes(maze("ST.."), /green|black|red|blue|white|left|right|round/)).toEqual([
    ...["green 0,0", "right 0,0", "black 0,1", "red 0,2"],
    ...["blue 0,3", "round 0,3", "white 0,2", "green 0,1"],
  ]);
});

test("a swim shows its whirlpools and waits", async () => {
  expect(await shapes(sea("00220"), /whirlpool|wait/)).toEqual([
    ...["whirlpool 0,2", "whirlpool 0,3"],
    ...["wait-1 0,1", "wait-2 0,2"],
  ]);
});

test("a beam shows each mirror as it is set, and arrows that point its way", async () => {
  const drawn = house("*!!", "#.!", "*#*");
  expect(await shapes(drawn, /rising|falling/)).toEqual([
    "rising 1,2",
    "falling 0,2",
    "rising 0,1",
  ]);
  const arrows = (await svg(drawn)).matchAll(
    /^<use href="#arrow" transform.*?(?:rotate\((\d+)\))?"\/>$/gm,
  );
  expect([...arrows].map(([, degrees = 0]) => Number(degrees))).toEqual([90, 0, 270, 180]);
});

test("with no route, the picture shows what is within reach and says why", async () => {
  const picture = await svg(maze("S.#T"));
  expect(picture).toContain(
    `<path d="M0 0h${2 * CELL}v${CELL}h-${2 * CELL}z" fill="url(#reach)"/>`,
  );
  expect(picture).toContain("T is walled off from S.");
});

test("a route of more than 5000 steps keeps its line and arrows, and loses its marks", async () => {
  // Each whirlpool of a chain takes 3 seconds, and each row of this sea holds 99 of them.
  const winding = (turns) =>
    sea(
      ...Array.from({ length: 4 * turns + 1 }, (_, row) =>
        row % 2 === 0 ? "2".repeat(99) : "2"[row % 4 === 1 ? "padStart" : "padEnd"](99, "1"),
      ),
    );
  expect(await svg(winding(7))).toContain("wait 2 s");
  expect(await svg(winding(8))).not.toContain("wait 2 s");
  expect(await shapes(winding(8), /wait/)).toEqual([]);
  expect((await shapes(winding(8), /arrow/)).length).toBeGreaterThan(16);
});

test("the line stays in each step's cell, and never runs over itself", async () => {
  await fc.assert(
    fc.asyncProperty(mazes, async ([problem, puzzle]) => {
      const steps = (await problem.solver()).findRoute(puzzle)?.steps ?? [];
      const { stops } = trackOf(visitsOf(steps), 1);
      const cellOf = ({ x, y }) => [Math.floor(y / CELL), Math.floor(x / CELL)];
      expect(stops.map(cellOf)).toEqual(steps.map(({ row, col }) => [row, col]));
      const crossings = steps.flatMap(({ action }, index) => {
        if (action !== "forward") return [];
        const [from, to] = [stops[index - 1], stops[index]];
        expect(from.x === to.x || from.y === to.y).toBe(true);
        return `${[cellOf(from), cellOf(to)].sort()} in lane ${from.x === to.x ? to.x : to.y}`;
      });
      expect(new Set(crossings).size).toBe(crossings.length);
    }),
    RUNS,
  );
});

test("every shape that a picture uses is in it, and every number is a number", async () => {
  await fc.assert(
    fc.asyncProperty(puzzles, async (drawn) => {
      const picture = await svg(drawn);
      const used = [...picture.matchAll(/(?:href="|url\()#([\w-]+)/g)].map(([, id]) => id);
      expect(used.filter((id) => !picture.includes(` id="${id}"`))).toEqual([]);
      expect(picture).not.toMatch(/NaN|Infinity|undefined/);
    }),
    { ...RUNS, numRuns: 150 },
  );
});

// To accept a change to the pictures, run this file with --update.
test.each(PROBLEMS)("the picture of $name in the docs is the one made today", async ({ name }) => {
  const out = join(scratchFolder(), "picture.svg");
  gridwalk(["explain", `${name}.txt`, "--out", out], { cwd: join(ROOT, "examples", "inputs") });
  await expect(readFileSync(out, "utf8")).toMatchFileSnapshot(
    join(ROOT, "docs", "images", `${name}.svg`),
  );
});
