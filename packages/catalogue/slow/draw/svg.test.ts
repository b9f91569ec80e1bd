import { drawSvg } from "@gridwalk/draw";
import fc from "fast-check";
import { expect, test } from "vitest";
import { house, maze, puzzlesOf, RUNS, read, SUBJECTS, sea } from "../../test/draw/puzzles.js";

const CELL = 60;

const svg = ([subject, puzzle]) => drawSvg(subject, puzzle, "title");

/** The shapes on the grid, as "id row,col". */
function shapes(drawn, ids) {
  const board = /<g transform="[^"]*">\n.*?\n<\/g>/s.exec(svg(drawn))[0];
  const uses = board.matchAll(/href="#([\w-]+)"[^>]*? transform="translate\(([\d.]+) ([\d.]+)\)/g);
  return [...uses]
    .filter(([, id]) => ids.test(id))
    .map(([, id, x, y]) => `${id} ${Math.floor(y / CELL)},${Math.floor(x / CELL)}`);
}

test("a ride shows the colour down in each cell, and each turn", () => {
  expect(shapes(maze("ST.."), /green|black|red|blue|white|left|right|round/)).toEqual([
    ...["green 0,0", "right 0,0", "black 0,1", "red 0,2"],
    ...["blue 0,3", "round 0,3", "white 0,2", "green 0,1"],
  ]);
});

test("a swim shows its whirlpools and waits", () => {
  expect(shapes(sea("00220"), /whirlpool|wait/)).toEqual([
    ...["whirlpool 0,2", "whirlpool 0,3"],
    ...["wait-1 0,1", "wait-2 0,2"],
  ]);
});

test("a beam shows each mirror as it is set, and arrows that point its way", () => {
  const drawn = house("*!!", "#.!", "*#*");
  expect(shapes(drawn, /rising|falling/)).toEqual(["rising 1,2", "falling 0,2", "rising 0,1"]);
  const arrows = svg(drawn).matchAll(
    /^<use href="#arrow" class="fill-orange" transform.*?(?:rotate\((\d+)\))?"\/>$/gm,
  );
  expect([...arrows].map(([, degrees = 0]) => Number(degrees))).toEqual([90, 0, 270, 180]);
});

test("with no route, the picture shows what is within reach and says why", () => {
  const picture = svg(maze("S.#T"));
  expect(picture).toContain(`d="M0 0h${2 * CELL}v${CELL}h-${2 * CELL}z" fill="url(#reach)"/>`);
  expect(picture).toContain("T is walled off from S.");
});

test("a route of more than 5000 steps keeps its line and arrows, and loses its marks", () => {
  // Each whirlpool of a chain takes 3 seconds, and each row of this sea holds 99 of them.
  const winding = (turns) =>
    sea(
      ...Array.from({ length: 4 * turns + 1 }, (_, row) =>
        row % 2 === 0 ? "2".repeat(99) : "2"[row % 4 === 1 ? "padStart" : "padEnd"](99, "1"),
      ),
    );
  expect(svg(winding(7))).toContain("wait 2 s");
  expect(svg(winding(8))).not.toContain("wait 2 s");
  expect(shapes(winding(8), /wait/)).toEqual([]);
  expect(shapes(winding(8), /arrow/).length).toBeGreaterThan(16);
});

test("a jump is a dotted arc, with a gap in the line under it", () => {
  const picture = svg(read("monkey", "1", "4 2", "0 0 1 1", "1 1 1 0"));
  expect(picture).toContain('d="M30 30L90 30M210 90"');
  expect(picture).toMatch(/stroke-dasharray[^>]*><path[^>]* d="M90 30Q[^"]* 210 90"/);
  expect(picture).toContain(">jump: 1 south and 2 east<");
});

test("each marble has a line of its own colour, with a dot where a tilt ends", () => {
  const picture = svg(read("marbles", "4 6", "######", "#RB..#", "###O##", "######"));
  expect(picture).toMatch(/line-red" d="M90 [\d.]+L210 [\d.]+L210 150"/);
  expect(picture).toMatch(/line-blue" d="M150 [\d.]+L270 [\d.]+"/);
  expect(picture).toMatch(/<circle class="fill-blue" cx="270"/);
});

test("keys and doors are labelled, over the line too, and a broken wall has a gap", () => {
  const corridor = read("keys", "2 4", "0aA1", "b###");
  expect(shapes(corridor, /kind/).map((each) => each.split(" ")[1])).toEqual([
    ...["0,1", "1,0", "0,2"],
    ...["0,1", "0,2"],
  ]);
  expect(svg(corridor)).toContain(">key (a b)<");
  expect(shapes(read("one-wall", "1 3", "010"), /breach/)).toEqual(["breach 0,1"]);
});

test("an arrow shows the heading at each end, and after a turn", () => {
  const picture = svg(read("robot", "2 2", "0 0", "1 0", "1 1 1", "2 2 2"));
  const arrows = picture.matchAll(/^<use href="#facing".*rotate\((\d+)\)/gm);
  expect([...arrows].map(([, degrees]) => degrees)).toEqual(["90", "180", "270"]);
});

test.each(Object.keys(SUBJECTS))("a picture of %s has every shape that it uses", (name) => {
  fc.assert(
    fc.property(puzzlesOf(name), (drawn) => {
      const picture = svg(drawn);
      const used = [...picture.matchAll(/(?:href="|url\()#([\w-]+)/g)].map(([, id]) => id);
      expect(used.filter((id) => !picture.includes(` id="${id}"`))).toEqual([]);
      expect(picture).not.toMatch(/NaN|Infinity|undefined/);
    }),
    { ...RUNS, numRuns: 40 },
  );
});

test("a marble's start is an empty ring, unlike the marble", () => {
  const picture = svg(read("marbles", "4 6", "######", "#RB..#", "###O##", "######"));
  expect(picture).toMatch(/<circle class="floor line-red"[^>]*dasharray/);
});
