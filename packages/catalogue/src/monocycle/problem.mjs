// The number of colours on the wheel. Change it to set a variant.
const COLOURS = 5;

const NAMES = ["green", "black", "red", "blue", "white"];
const WHEEL = Array.from({ length: COLOURS }, (_, index) => NAMES[index] ?? `colour ${index + 1}`);

/** @type {import("gridwalk").Problem<"heading" | "colour">} */
export default {
  name: "monocycle",
  statement: `
A monocycle's wheel has ${COLOURS} coloured parts. As it rolls, they touch the ground in this order:
${WHEEL.join(", ")}. The rider starts on S, facing north (up), with green on the ground.

In one second the rider either rolls one cell ahead, which brings the next colour down, or turns 90
degrees left or right on the spot, which keeps the colour. A # is blocked and every other cell is
open. The rider never leaves the grid, and may ride over S and T.

Find the least time to stand on T with green on the ground, facing any way.

For case k, print "Case #k". On the next line print "minimum time = t sec", or "destination not
reachable". Print a blank line between two cases, and none after the last.`,
  limits: { seconds: 3, megabytes: 256 },
  input: {
    until: "0 0",
    lines: ["rows cols", "grid"],
    numbers: { rows: [1, 25], cols: [1, 25] },
    cells: { floor: ".", wall: "#" },
    othersAreFloor: true,
    places: { start: "S", target: "T" },
  },
  rules: ({ grid, start, target }, { ahead, turnLeft, turnRight, same }) => ({
    state: { heading: 4, colour: COLOURS },
    starts: [{ row: start.row, col: start.col, heading: 0, colour: 0 }],
    moves(from, go) {
      const { row, col, heading, colour } = from;
      const to = ahead(from, heading);
      if (grid.at(to) !== "#") {
        go({ row: to.row, col: to.col, heading, colour: (colour + 1) % COLOURS }, 1, "forward");
      }
      go({ row, col, heading: turnLeft(heading), colour }, 1, "left");
      go({ row, col, heading: turnRight(heading), colour }, 1, "right");
    },
    goal: (state) => state.colour === 0 && same(state, target),
  }),
  output(cost, caseNumber) {
    const result = cost === null ? "destination not reachable" : `minimum time = ${cost} sec`;
    return `${caseNumber > 1 ? "\n" : ""}Case #${caseNumber}\n${result}`;
  },
  labels: { heading: ["north", "east", "south", "west"], colour: WHEEL },
  samples: [
    `
1 6
S....T
2 2
S#
#T
4 5
.#..T
.#.#.
S..#.
.#...
0 0`,
  ],
};
