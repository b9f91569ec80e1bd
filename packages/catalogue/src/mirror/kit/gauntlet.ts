import { type Cell, EAST, NORTH, SOUTH, WEST } from "@gridwalk/grid-core";
import { catches, type Mistake, type Model } from "../../../data/mistake.js";
import type { Random } from "../../../data/random.js";
import { cellAt, indexAt, kindAt, terrainOf, WALL } from "../../../data/sketch.js";
import { scattered } from "../../../data/terrain.js";
import { type Case, legalCase, toCase } from "../../../data/test-data.js";
import { symmetries } from "../../../data/traps.js";
import type { Test } from "../../../export/tests/test.js";
import { testData } from "../test-data.js";

/** From one room's wall to the next room's. Neighbours share the wall between them. */
const PITCH = 7;
const ROOM = { rows: PITCH + 1, cols: PITCH + 1 };
const ROOMS_ACROSS = Math.floor((testData.limits.maxSide - 1) / PITCH);

/** Some models cannot be caught behind a gap (see ties.ts), so the search for a room gives up. */
const DRAWS = 400;

/** In the order of `symmetries`. */
const TURNS = [
  "upright",
  "flipped",
  "mirrored",
  "half-turn",
  "transposed",
  "right-turn",
  "left-turn",
  "anti-transposed",
];

/**
 * A house has one answer, so a small trap catches only the few orders of moves that it suits.
 * The gauntlet is a chain of rooms, each a trap for a different order and door. The light must
 * cross them all, and a careless search is never too low, so a slip in any room shows.
 * It comes in all eight symmetries, with the models for which no room was found.
 */
export function gauntletTests(
  random: Random,
  careless: readonly Mistake[],
): { tests: Test[]; missed: Model[] } {
  const { house, missed } = gauntlet(
    random,
    careless.flatMap(({ models }) => models),
  );
  const tests = symmetries(testData, house).map((image, symmetry) => ({
    name: `gauntlet-${TURNS[symmetry]}`,
    purpose: "A chain of rooms, each a trap for some order of moves from one of the doors.",
    cases: [image],
    catches: careless.filter(({ models }) => catches(image, models[0]!)).map(({ id }) => id),
  }));
  return { tests, missed };
}

function gauntlet(random: Random, models: readonly Model[]): { house: Case; missed: Model[] } {
  const side = ROOMS_ACROSS * PITCH + 1;
  const plan = terrainOf({ rows: side, cols: side }, () => WALL);
  const gaps: Cell[] = [];
  let entry = gapIn(NORTH, random);
  const missed: Model[] = [];
  for (let count = 0; count < ROOMS_ACROSS ** 2; count++) {
    const [band, along] = [Math.floor(count / ROOMS_ACROSS), count % ROOMS_ACROSS];
    const eastward = band % 2 === 0;
    const inHouse = ({ row, col }: Cell): Cell => ({
      row: row + band * PITCH,
      col: col + (eastward ? along : ROOMS_ACROSS - 1 - along) * PITCH,
    });
    const exitWall = along === ROOMS_ACROSS - 1 ? SOUTH : eastward ? EAST : WEST;
    const model = random.pick(models);
    const room = trapRoom(random, entry, exitWall, model);
    if (!catches(room, model)) missed.push(model);
    for (const [index, kind] of room.cells.entries()) {
      plan.cells[indexAt(plan, inHouse(cellAt(ROOM, index)))] ||= kind;
    }
    gaps.push(inHouse(room.start), inHouse(room.goal));
    entry =
      exitWall === SOUTH ? { ...room.goal, row: 0 } : { ...room.goal, col: PITCH - room.goal.col };
  }
  return { house: toCase(testData, { ...plan, start: gaps[0]!, goal: gaps.at(-1)! }), missed };
}

/** A walled room that light can cross from `start`, and that catches the model if any is found. */
function trapRoom(random: Random, start: Cell, exitWall: number, model: Model): Case {
  for (let draws = 0; ; draws++) {
    const size = { rows: PITCH - 1, cols: PITCH - 1 };
    const inside = scattered(
      random,
      size,
      0.1 + random.fraction() * 0.25,
      0.5 + random.fraction() / 2,
    );
    const walled = terrainOf(ROOM, (row, col) => kindAt(inside, { row: row - 1, col: col - 1 }));
    const made = legalCase(testData, { ...walled, start, goal: gapIn(exitWall, random) });
    if (!made) continue;
    // A model's first door must be the gap nearer the house's first door, not the higher gap.
    const room = { ...made, puzzle: { ...made.puzzle, start, goal: made.goal } };
    if (draws >= DRAWS || catches(room, model)) return room;
  }
}

function gapIn(wall: number, random: Random): Cell {
  const along = random.between(1, PITCH - 1);
  const across = wall === NORTH || wall === WEST ? 0 : PITCH;
  return wall === NORTH || wall === SOUTH
    ? { row: across, col: along }
    : { row: along, col: across };
}
