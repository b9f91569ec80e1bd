// A guard walks a corridor to and fro. The state is the phase of the patrol, and waiting is a move.
import { around, type Cell, Grid, search } from "@gridwalk/grid-core";

const hall = new Grid([
  "S......E", //
  "###.####",
]);
const PATROL = [5, 4, 3, 2, 1, 2, 3, 4];

function isGuarded({ row, col }: Cell, phase: number): boolean {
  return row === 0 && col === PATROL[phase];
}

const sneak = search(hall, {
  state: { phase: PATROL.length },
  starts: [{ ...hall.find("S"), phase: 0 }],
  moves(from, go) {
    const phase = (from.phase + 1) % PATROL.length;
    for (const to of [from, ...around(from)]) {
      const passesThrough = isGuarded(to, from.phase) && isGuarded(from, phase);
      if (hall.at(to) === "#" || isGuarded(to, phase) || passesThrough) continue;
      go({ row: to.row, col: to.col, phase }, 1, to === from ? "wait" : "walk");
    }
  },
  goal: (state) => hall.at(state) === "E",
});

const hides = sneak?.steps.some(({ row }) => row === 1);
console.log(`${sneak?.cost} seconds, ${hides ? "by way of" : "without"} the alcove`);
