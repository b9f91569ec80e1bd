// A game searches a little in each frame, so that a long search never makes the picture stutter.
// Until the route is known, `closest` says which way looks best so far.
import { fourWays, Grid, manhattan, startSearch } from "@gridwalk/grid-core";

const level = new Grid([
  "M.......#...", //
  ".######.#.#.",
  "......#.#.#.",
  ".####.#...#P",
]);
const player = level.find("P");
// A real game can afford thousands.
const STATES_PER_FRAME = 8;

const chase = startSearch(level, {
  starts: [level.find("M")],
  moves: fourWays(level, (cell) => level.at(cell) !== "#"),
  goal: (cell) => level.at(cell) === "P",
  estimate: (cell) => manhattan(cell, player),
});

function frame(number: number): void {
  if (chase.run(STATES_PER_FRAME)) {
    console.log(
      `frame ${number}: ${chase.path ? `a route of ${chase.path.cost} steps` : "no route"}`,
    );
    return;
  }
  const nearest = chase.closest?.steps.at(-1);
  console.log(`frame ${number}: as far as (${nearest?.row}, ${nearest?.col})`);
  // In a browser, use requestAnimationFrame.
  setTimeout(() => frame(number + 1), 16);
}

frame(1);
