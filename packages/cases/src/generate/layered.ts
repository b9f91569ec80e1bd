// A family draws plain grids. These are the ways to make layers of them.
import type { Size } from "@gridwalk/grid-core";
import { MAX_CELLS } from "@gridwalk/grid-core/internal";
import {
  cellAt,
  FLOOR,
  indexAt,
  type Layout,
  type Puzzle,
  settled,
  sideOf,
  stacked,
  withKinds,
} from "@gridwalk/problem";
import type { Random } from "../random.js";
import { anchorsOf } from "./barrier.js";
import { BLOCKED, OPEN } from "./plan.js";
import { clamp } from "./sizes.js";
import { flood } from "./terrain.js";

/** The size of each layer, and how many there must be, if that is not left to chance. */
export type DeepSize = Size & { readonly depth?: number };

/** Up to this side, a grid gets a few layers. A larger one is as near to a cube as it may be. */
const SMALL_SIDE = 15;
const FEW = 4;

/** It may be illegal. With `isRouteless`, a wall between the ends goes through every layer. */
export function inLayers(
  layout: Layout,
  random: Random,
  size: DeepSize,
  draw: () => Puzzle,
  isRouteless = false,
): Puzzle {
  const side = sideOf(size);
  const isFull = size.rows >= layout.rows[1] && size.cols >= layout.cols[1];
  const wanted = side <= SMALL_SIDE ? random.between(1, Math.min(side, FEW)) : side;
  const room = Math.floor(MAX_CELLS / (size.rows * size.cols));
  const depth =
    size.depth ??
    clamp(Math.min(isFull && side > SMALL_SIDE ? Infinity : wanted, room), layout.layers!);
  const first = draw();
  const { wall } = layout;
  const hasWalls = wall !== undefined && first.cells.includes(wall);
  if (hasWalls && !isRouteless && depth > 2 && random.chance(side <= SMALL_SIDE ? 0.25 : 0.7)) {
    return settled(layout, withShafts(wall, first, depth));
  }
  const isAlike = !hasWalls || isRouteless || random.chance(0.25);
  const layers = Array.from({ length: depth }, (_, index) =>
    index === 0 || isAlike ? first : draw(),
  );
  // On open ground, the ends are as far apart as they can be.
  const homes = first.places.map((_, index) =>
    !hasWalls && index < 2 && (side > SMALL_SIDE || size.depth)
      ? index * (depth - 1)
      : random.between(0, depth - 1),
  );
  const placed = layers.map((layer, at) => ({
    ...layer,
    places: first.places.filter((_, index) => homes[index] === at),
  }));
  return settled(layout, stacked(placed));
}

/** Every other layer is solid but for one hole, so that a route must cross each of the rest from end to end. */
function withShafts(wall: number, first: Puzzle, depth: number): Puzzle {
  const [near] = anchorsOf(first);
  const open = { ...first, cells: first.cells.map((kind) => (kind === wall ? BLOCKED : OPEN)) };
  const ends = [cellAt(first, flood(open, near).at(-1)!), near];
  const top = (depth - 1) & ~1;
  const layers = Array.from({ length: depth }, (_, layer): Puzzle => {
    const end = ends[(layer >> 1) % 2]!;
    const hole = indexAt(first, end);
    const ground =
      layer % 2 === 0 ? first : withKinds(first, (_, at) => (at === hole ? FLOOR : wall));
    const last = first.places
      .slice(1, 2)
      .map((place) => ({ ...place, row: end.row, col: end.col }));
    return {
      ...ground,
      places: layer === 0 ? first.places.toSpliced(1, 1) : layer === top ? last : [],
    };
  });
  return stacked(layers);
}
