import type { Cell, Size } from "@gridwalk/grid-core";
import {
  cellAt,
  cornerOf,
  FLOOR,
  indexAt,
  kindsNamed,
  type Layout,
  type Place,
  type Puzzle,
  type Range,
  settled,
  specialKinds,
  terrainOf,
} from "@gridwalk/problem";
import type { Random } from "../random.js";
import { TRANSPOSE } from "../symmetry.js";
import { BLOCKED, OPEN, type Plan, rolesIn, turnedPlan } from "./plan.js";
import { marginOf } from "./sizes.js";

/** The size of a plan that fills a grid of this size, inside its wall if it has one. */
export function innerSize(layout: Layout, { rows, cols }: Size): Size {
  const walls = 2 * marginOf(layout);
  return { rows: Math.max(rows - walls, 1), cols: Math.max(cols - walls, 1) };
}

/** Gives a plan the layout's own cells, places and numbers. The puzzle may be illegal. */
export function puzzleFrom(layout: Layout, random: Random, given: Plan): Puzzle {
  const margin = marginOf(layout);
  const fits = ({ rows, cols }: Size): boolean =>
    rows + 2 * margin >= layout.rows[0] &&
    rows + 2 * margin <= layout.rows[1] &&
    cols + 2 * margin >= layout.cols[0] &&
    cols + 2 * margin <= layout.cols[1];
  const isSideways = !fits(given) && fits({ rows: given.cols, cols: given.rows });
  const plan = isSideways ? turnedPlan(given, TRANSPOSE) : given;
  const size = { rows: plan.rows + 2 * margin, cols: plan.cols + 2 * margin };
  const kindFor = palette(layout, random, plan);
  const roleAt = rolesIn(plan);
  const terrain = terrainOf(size, (row, col) => kindFor(roleAt(row - margin, col - margin)));
  const places = placesOn(layout, random, plan).map((place) => ({
    name: place.name,
    row: place.row + margin,
    col: place.col + margin,
  }));
  return settled(layout, { ...terrain, places, numbers: anyNumbers(layout, random) });
}

/** Chooses the kind of cell for each role. */
function palette(layout: Layout, random: Random, plan: Plan): (role: number) => number {
  const oneOf = (kinds: readonly number[]): number =>
    kinds.length > 1 ? random.pick(kinds) : (kinds[0] ?? FLOOR);
  const [floors, walls] = [kindsNamed(layout, "floor"), kindsNamed(layout, "wall")];
  const groups = specialKinds(layout);
  let specials = groups.flat();
  let share = 1;
  if (specials.length > 1) {
    // Kinds with the same rank in their groups tend to belong together, as key a and door A do.
    const ranks = Math.max(...groups.map(({ length }) => length));
    const chosen = random.shuffled([...Array(ranks).keys()]).slice(0, random.between(1, ranks));
    specials = groups.flatMap((group) => chosen.map((rank) => group[rank % group.length]!));
    share = random.pick([(4 * specials.length) / plan.cells.length, 0.1, 0.3, 1]);
  }
  const blocks = walls.length > 0 ? walls : specials;
  return (role) => {
    if (role === BLOCKED) return oneOf(blocks);
    const isPlain = role === OPEN || specials.length === 0 || (share < 1 && !random.chance(share));
    return oneOf(isPlain ? floors : specials);
  };
}

/** The first place goes on the start, the second on the goal, and the rest on open cells. */
function placesOn(layout: Layout, random: Random, plan: Plan): Place[] {
  const ends = [plan.start, plan.goal];
  const taken = new Set(ends.map((end) => indexAt(plan, end)));
  const spare = (): Cell => {
    let index = 0;
    for (let tries = 0; tries < 50; tries++) {
      index = random.between(0, plan.cells.length - 1);
      if (!taken.has(index) && (plan.cells[index] !== BLOCKED || tries >= 20)) break;
    }
    taken.add(index);
    return cellAt(plan, index);
  };
  return layout.places.flatMap((rule) =>
    Array.from({ length: anyCount(random, rule.count, plan) }, (): Place => {
      const cell = ends.shift() ?? spare();
      return { name: rule.name, ...(rule.by === "corner" ? cornerOf(plan, rule) : cell) };
    }),
  );
}

function anyCount(random: Random, [least, most]: Range, { cells }: Plan): number {
  if (least === most) return least;
  const few = Math.max(least, 1);
  const many = Math.min(most, few + Math.min(cells.length >> 3, 8));
  return random.chance(0.6) ? few : random.between(least, many);
}

/** Small values and the two limits come up more often than the rest. */
function anyNumbers({ numbers }: Layout, random: Random): Record<string, number> {
  const anyIn = ([least, most]: Range): number => {
    const small = random.between(least, Math.min(least + 3, most));
    return random.pick([small, small, small, least, most, random.between(least, most)]);
  };
  return Object.fromEntries(Object.entries(numbers).map(([name, range]) => [name, anyIn(range)]));
}
