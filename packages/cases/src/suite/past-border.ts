// Traps for a bound that is one too wide. On most grids, the cells past a border are no short cut.
import { catches, pastBorder } from "@gridwalk/faults";
import { type Case, faceOf, type Puzzle, terrainOf } from "@gridwalk/problem";
import type { CaseMaker } from "../case-maker.js";
import { surveyFor } from "../extras.js";
import { puzzleFrom } from "../generate/from-plan.js";
import { OPEN } from "../generate/plan.js";
import { allowedSize } from "../generate/sizes.js";
import { symmetries } from "../symmetry.js";
import type { Batch } from "./test-file.js";

const MOST_TRIES = 300;

/** The traps for each border, where a file holds many cases. */
const TRAPS_IF_MANY = 4;

/** For each border, cases whose answer changes if a route may use one more line of floor there. */
export function* pastBorders(maker: CaseMaker): Generator<Batch> {
  const { problem, hasManyCases } = maker;
  const { lookalikes = [] } = pastBorder(surveyFor(problem));
  if (lookalikes.length === 0) return;
  const borders = lookalikes.map((solver) => ({
    solver,
    wanted: hasManyCases ? TRAPS_IF_MANY : 1,
  }));
  const traps: Case[] = [];
  const caughtBy = (made: Case): typeof borders =>
    borders.filter(({ solver, wanted }) => wanted > 0 && catches(made, solver));
  for (let left = MOST_TRIES; left > 0 && borders.some(({ wanted }) => wanted > 0); left--) {
    const made = maker.anyCase(0, 3);
    if (!made || !borders.some(({ solver }) => catches(made, solver))) continue;
    for (const image of symmetries(problem, made.puzzle)) {
      const caught = caughtBy(image);
      for (const border of caught) border.wanted--;
      if (caught.length > 0) traps.push(image);
    }
  }
  yield {
    name: "past-border",
    purpose: "A route that left the grid would change the answer.",
    cases: hasManyCases ? traps.flatMap((made) => [larger(maker, made.puzzle), made]) : traps,
    catches: ["border-mishandled"],
  };
}

/**
 * Past its border, a program reads what the case before left there. So this case is one larger and
 * all floor, and its ends are so close that it leaves most cells unvisited.
 */
function larger(maker: CaseMaker, puzzle: Puzzle): Case | undefined {
  const { rows, cols } = faceOf(puzzle);
  const { problem, layout, random } = maker;
  const size = allowedSize(layout, { rows: rows + 1, cols: cols + 1 });
  const start = { row: 0, col: 0 };
  const to = (col: number): Case | undefined => {
    const goal = { row: 0, col: Math.min(col, size.cols - 1) };
    const plan = { ...terrainOf(size, () => OPEN), start, goal };
    return problem.legalCase(puzzleFrom(layout, random, plan));
  };
  return to(0) ?? to(1);
}
