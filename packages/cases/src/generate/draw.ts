import type { Size } from "@gridwalk/grid-core";
import {
  FLOOR,
  type Layout,
  type Problem,
  type Puzzle,
  settled,
  withKinds,
} from "@gridwalk/problem";
import { unlimited } from "../cost-limit.js";
import type { Random } from "../random.js";
import { TRANSPOSE, turned } from "../symmetry.js";
import type { Family } from "./family.js";
import { framed, leavesByBorder } from "./framed.js";
import { type DeepSize, inLayers } from "./layered.js";

/** Where the border is the goal, this share of the grids gets a wall round it. */
const FRAMED = 0.9;

/** Where there are many kinds and no wall, this share of the grids keeps to two kinds. */
const CONTRASTED = 0.3;

/** A puzzle of a family, fitted to the problem. It may be illegal. Its cost has the loosest limit. */
export function drawPuzzle(
  problem: Problem,
  family: Pick<Family, "generate" | "isFinal" | "routeless">,
  random: Random,
  size: DeepSize,
  numbers?: Puzzle["numbers"],
): Puzzle {
  if (family.isFinal) return family.generate(random, size, problem, numbers);
  const { layout } = problem;
  const draw = (): Puzzle => drawFlat(problem, family, random, size, numbers);
  if (layout.layers) return inLayers(layout, random, size, draw, family.routeless);
  // Most families put the ends in two corners, and a line has only one such pair.
  if (!layout.isLine || !("name" in family) || random.chance(0.3)) return draw();
  const puzzle = draw();
  const places = puzzle.places.map((at) => ({ ...at, col: random.between(0, size.cols - 1) }));
  return settled(layout, { ...puzzle, places });
}

function drawFlat(
  problem: Problem,
  family: Pick<Family, "generate">,
  random: Random,
  size: Size,
  numbers?: Puzzle["numbers"],
): Puzzle {
  const { layout } = problem;
  const isFramed = leavesByBorder(problem) && random.chance(FRAMED);
  const made = (isFramed ? framed(family.generate) : family.generate)(
    random,
    size,
    problem,
    numbers,
  );
  const numbered = numbers ? settled(layout, { ...made, numbers }) : made;
  const puzzle = unlimited(problem, contrasted(layout, random, numbered));
  return puzzle.rows === size.rows ? puzzle : turned(problem, puzzle, TRANSPOSE);
}

/** With no wall, a family's shape shows only where its cells are the first kind or the last. */
function contrasted(layout: Layout, random: Random, puzzle: Puzzle): Puzzle {
  const last = layout.kinds.length - 1;
  if (layout.wall !== undefined || last < 2 || !random.chance(CONTRASTED)) return puzzle;
  return settled(
    layout,
    withKinds(puzzle, (kind) => (kind === FLOOR ? FLOOR : last)),
  );
}
