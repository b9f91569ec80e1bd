// The first key opens the first door, and so on.
const KEYS = "abcdef";
const DOORS = "ABCDEF";

/** @type {import("gridwalk").Problem<"keys">} */
export default {
  name: "keys",
  statement: `
You stand on 0 in a maze, and want to reach any exit (1). Each step goes up, down, left or right.
You never enter a wall (#), and never leave the maze.

A small letter is a key. When you step on it, you pick it up and keep it. A capital letter is a
door, and you may enter it only if you hold its key: a opens A, b opens B, and so on. Keys and doors
may appear more than once, and a door may have no key.

Print the fewest steps to an exit, or -1 if you cannot reach one.`,
  limits: { seconds: 2, megabytes: 128 },
  input: {
    lines: ["rows cols", "grid"],
    numbers: { rows: [1, 50], cols: [1, 50] },
    cells: { floor: ".", wall: "#", key: KEYS, door: DOORS },
    places: { start: "0", exits: { glyph: "1", count: [1, Infinity] } },
  },
  rules: ({ grid, start }, { around }) => ({
    // The keys that you hold, one bit for each.
    state: { keys: 2 ** KEYS.length },
    starts: [{ row: start.row, col: start.col, keys: 0 }],
    moves(from, go) {
      for (const to of around(from)) {
        const cell = grid.at(to) ?? "#";
        const door = DOORS.indexOf(cell);
        if (cell === "#" || (door >= 0 && !holds(from.keys, door))) continue;
        const key = KEYS.indexOf(cell);
        const keys = key >= 0 ? from.keys | (1 << key) : from.keys;
        const action = door >= 0 ? "unlock" : keys === from.keys ? "step" : "pick up";
        go({ row: to.row, col: to.col, keys }, 1, action);
      }
    },
    goal: (state) => grid.at(state) === "1",
  }),
  output: (cost) => cost ?? -1,
  labels: { keys: (keys) => [...KEYS].filter((_, key) => holds(keys, key)).join(" ") || "none" },
  samples: [
    `
3 7
a.0.A.b
##B####
1...C.1`,
    `
2 4
0.Aa
.#.1`,
  ],
};

/** @type {(keys: number, key: number) => boolean} */
function holds(keys, key) {
  return (keys & (1 << key)) !== 0;
}
