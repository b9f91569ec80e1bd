// A wire with the fewest bends. Length is free, and the wire may leave its pin in any direction.
import { ahead, Grid, search, turnLeft, turnRight } from "@gridwalk/grid-core";

const board = new Grid([
  "A..#....", //
  ".#...##.",
  ".#.#..B.",
  "...#.#..",
]);

const wire = search(board, {
  state: { heading: 4 },
  starts: [0, 1, 2, 3].map((heading) => ({ ...board.find("A"), heading })),
  moves(from, go) {
    const to = ahead(from, from.heading);
    if (board.at(to) !== "#") go({ ...to, heading: from.heading }, 0);
    go({ ...from, heading: turnLeft(from.heading) }, 1);
    go({ ...from, heading: turnRight(from.heading) }, 1);
  },
  goal: (state) => board.at(state) === "B",
});

const bends = wire?.steps.filter((step, i) => step.cost > (wire.steps[i - 1]?.cost ?? 0)) ?? [];
console.log(`${wire?.cost} bends, at ${bends.map(({ row, col }) => `(${row}, ${col})`).join(" ")}`);
