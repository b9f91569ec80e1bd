// Many units go to one goal. One search from the goal serves them all, wherever they stand.
import { around, type Cell, Grid, leastCosts } from "@gridwalk/grid-core";

const field = new Grid([
  ".~~~G", //
  ".#~#.",
  ".....",
]);
const COSTS: Record<string, number> = { ".": 1, G: 1, "~": 5 };
const costToEnter = (cell: Cell): number => COSTS[field.at(cell) ?? "#"] ?? Infinity;

// The search runs backwards: its move from `from` to `to` is a unit's step from `to` into `from`.
// So the move costs what it costs to enter `from`. With `costToEnter(to)`, a unit would be charged
// for the cell that it stands on, and not for the goal.
const costToGoal = leastCosts(field, {
  starts: field.findAll("G"),
  moves(from, go) {
    for (const to of around(from)) if (costToEnter(to) < Infinity) go(to, costToEnter(from));
  },
});

// The neighbour with the least `costToGoal` may be a swamp, so the step into it must count too.
const costBy = (next: Cell): number => costToEnter(next) + (costToGoal(next) ?? Infinity);
const nextStep = (cell: Cell): Cell =>
  around(cell).reduce((best, next) => (costBy(next) < costBy(best) ? next : best));

for (const start of [
  { row: 0, col: 0 },
  { row: 0, col: 2 },
  { row: 2, col: 2 },
]) {
  let [paid, steps] = [0, 0];
  // The cost is 0 at the goal, and null where there is no route. A unit stays put at both.
  for (let at: Cell = start; costToGoal(at); steps++) {
    at = nextStep(at);
    paid += costToEnter(at);
  }
  console.log(`(${start.row}, ${start.col}) pays ${paid}, in ${steps} steps`);
}
