// The first key opens the first door, and so on.
const KEYS = "abcdef";
const DOORS = "ABCDEF";

/** @type {import("gridwalk").Problem<"keys">} */
export default {
  name: "keys",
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
  words: {
    en: {
      title: "Keys and doors",
      statement: `
You stand on 0 in a maze, and want to reach any exit (1). Each step goes up, down, left or right.
You never enter a wall (#), and never leave the maze.

A small letter is a key. When you step on it, you pick it up and keep it. A capital letter is a
door, and you may enter it only if you hold its key: a opens A, b opens B, and so on. Keys and doors
may appear more than once, and a door may have no key.

Print the fewest steps to an exit, or -1 if you cannot reach one.`,
      places: { exits: "exit" },
      cost: ["# step", "# steps"],
      spent: ["after # step", "after # steps"],
      noRoute: "no exit can be reached",
    },
    ko: {
      title: "달이 차오른다, 가자.",
      statement: `
미로의 0에서 출발해 출구(1) 중 아무 곳으로나 가려고 합니다. 한 걸음에 상하좌우로 한 칸씩 움직입니다.
벽(#)으로는 갈 수 없고, 미로 밖으로도 나갈 수 없습니다.

소문자는 열쇠입니다. 그 칸에 들어가면 열쇠를 줍고, 주운 열쇠는 계속 쓸 수 있습니다. 대문자는
문이고, 맞는 열쇠가 있어야 들어갈 수 있습니다. 열쇠 a는 문 A를, 열쇠 b는 문 B를 여는 식입니다. 같은
열쇠나 문이 여러 개일 수 있고, 맞는 열쇠가 없는 문도 있을 수 있습니다.

출구까지의 최소 걸음 수를 출력하세요. 어느 출구로도 갈 수 없으면 -1을 출력합니다.`,
      cells: { key: "열쇠", door: "문" },
      places: { exits: "출구" },
      fields: { keys: "가진 열쇠" },
      actions: { unlock: "문 열기", "pick up": "열쇠 줍기" },
      cost: "#걸음",
      spent: "#걸음 만에",
      noRoute: "어느 출구로도 갈 수 없음",
    },
  },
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
