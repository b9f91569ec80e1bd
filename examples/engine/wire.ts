// A wire with the fewest bends. Length is free, and the wire may leave its pin in any direction.
import { forward, Grid, search, turnLeft, turnRight } from "@gridwalk/grid-core";

const board = new Grid([
  "A..#....", //
  ".#...##.",
  ".#.#..B.",
  "...#.#..",
]);

const wire = search(board, {
  state: { heading: 4 },
  starts: [0, 1, 2, 3].map((heading) => ({ ...board.find("A"), heading })),
  moves({ row, col, heading }, go) {
    const to = forward({ row, col, heading });
    if (board.at(to) !== "#") go(to, 0);
    go({ row, col, heading: turnLeft(heading) }, 1, "bend");
    go({ row, col, heading: turnRight(heading) }, 1, "bend");
  },
  goal: (state) => board.at(state) === "B",
});

const bends = wire?.steps.filter(({ action }) => action === "bend") ?? [];
console.log(`${wire?.cost} bends, at ${bends.map(({ row, col }) => `(${row}, ${col})`).join(" ")}`);
