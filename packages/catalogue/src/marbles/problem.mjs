// The most tilts that a player may use. Change it to set a variant.
const TILTS = 10;

const ACTIONS = ["tilt up", "tilt right", "tilt down", "tilt left"];

/** @type {import("gridwalk").Problem<"blueRow" | "blueCol">} */
export default {
  name: "marbles",
  statement: `
A board holds a red marble (R), a blue marble (B) and a hole (the letter O). You may tilt the board
up, down, left or right. Both marbles then roll that way until neither can move. A wall (#) stops a
marble, and the two marbles never share a cell.

A marble that reaches the hole drops out. You win when red drops. If blue drops, you lose, even if
red dropped first in the same tilt.

Print the fewest tilts that win, or -1 if ${TILTS} tilts are not enough.`,
  limits: { seconds: 2, megabytes: 512 },
  input: {
    lines: ["rows cols", "grid"],
    numbers: { rows: [3, 10], cols: [3, 10] },
    cells: { floor: ".", wall: "#" },
    places: { red: "R", hole: "O", blue: "B" },
    walled: true,
  },
  rules({ grid, rows, cols, red, hole, blue }, { ahead, same }) {
    /**
     * Where a marble would stop if it were alone, and how many cells it rolls.
     * @param {{ row: number, col: number }} at
     * @param {number} heading
     */
    function roll(at, heading) {
      let cells = 0;
      for (; !same(at, hole) && (grid.at(ahead(at, heading)) ?? "#") !== "#"; cells++) {
        at = ahead(at, heading);
      }
      return { at, cells };
    }
    return {
      // A state's own row and col are those of the red marble.
      state: { blueRow: rows, blueCol: cols },
      starts: [{ row: red.row, col: red.col, blueRow: blue.row, blueCol: blue.col }],
      moves(from, go) {
        if (same(from, hole)) return;
        for (let heading = 0; heading < 4; heading++) {
          const red = roll(from, heading);
          const blue = roll({ row: from.blueRow, col: from.blueCol }, heading);
          if (same(blue.at, hole)) continue;
          if (same(red.at, blue.at)) {
            // The marble that rolled further was behind, so it stops one cell short.
            const behind = red.cells > blue.cells ? red : blue;
            behind.at = ahead(behind.at, (heading + 2) % 4);
          }
          const { row, col } = red.at;
          go({ row, col, blueRow: blue.at.row, blueCol: blue.at.col }, 1, ACTIONS[heading]);
        }
      },
      goal: (state) => same(state, hole),
      maxCost: TILTS,
    };
  },
  output: (cost) => cost ?? -1,
  samples: [
    `
5 7
#######
#RB...#
#.##..#
#...O##
#######`,
    `
3 6
######
#BR.O#
######`,
  ],
};
