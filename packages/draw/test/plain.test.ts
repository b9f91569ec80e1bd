import { expect, test } from "vitest";
import { drawSvg } from "../src/index.js";
import { toy } from "./toy.js";

const east = (cells, action) => () => ({
  moves: (from, go) => go({ row: from.row, col: from.col + cells }, 1, action),
});

test("a long move is a slide, unless it clears a wall or its action says that it jumps", () => {
  expect(toy(["S.T"], { rules: east(2, "skate") }).text()).toContain("0  S──→─→T");
  expect(toy(["S#T"], { rules: east(2, "skate") }).text()).toContain("0  S¹▒▒▒¹T");
  expect(toy(["S.T"], { rules: east(2, "hop") }).text()).toContain("0  S¹ · ¹T");
});

test("how a move is drawn follows its action's id, and not the word for it", () => {
  const worded = (id, word) =>
    toy(["S.T"], { rules: east(2, id), words: { en: { actions: { [id]: word } } } }).text();
  expect(worded("hop", "bound")).toContain("0  S¹ · ¹T");
  expect(worded("skate", "jump")).toContain("0  S──→─→T");
});

test("a diagonal step is a step, unless its action says that it jumps", () => {
  const slanting = (action) =>
    toy(["S#.", "#.#", "..T"], {
      rules: () => ({ moves: ({ row, col }, go) => go({ row: row + 1, col: col + 1 }, 1, action) }),
    });
  const svg = ({ problem, puzzle }) => drawSvg({ problem }, puzzle, "title");
  expect(svg(slanting("step"))).toContain('d="M30 30L90 90L150 150"');
  expect(svg(slanting("step"))).toContain("rotate(135)");
  expect(svg(slanting("step")) + slanting("step").text()).not.toContain("jump");
  expect(slanting("step").text()).toContain("1 ▒▒▒ ↘ ▒▒▒");
  expect(slanting("step").text()).toContain("step: 2 south and 2 east");
  expect(svg(slanting("hop"))).toContain(">jump<");
});

test("a problem may have no places, no wall, no fields and costs that are fractions", () => {
  const { text, problem, puzzle } = toy([".~.."], {
    input: { cells: { floor: ".", mud: "~" }, places: {} },
    rules: () => ({
      starts: [{ row: 0, col: 0 }],
      moves: (from, go) => go({ row: 0, col: from.col + 1 }, 0.1),
      goal: ({ col }) => col === 3,
    }),
  });
  expect(text()).toMatchInlineSnapshot(`
    "Answer: 0.3

       0  1  2  3
    0  ○─→~──→──→

    ─→─ route   ○ start   ~ mud

    Cost  Action        Cell
       0  start         (0, 0)
     0.3  move: 3 east  (0, 3)
    "
  `);
  expect(drawSvg({ problem }, puzzle, "title")).toContain("Toy: 0.3<");
});

test("the reason for no route tells a place that is reached in the wrong state", () => {
  const { text } = toy(["ST"], { rules: () => ({ goal: () => false }) });
  expect(text().replace(/\s+/g, " ")).toContain(
    "A route can reach the target, but that is not enough.",
  );
});

test("rules with no start have no route, and can be drawn", () => {
  const { text, problem, puzzle } = toy(["ST"], { rules: () => ({ starts: [] }) });
  expect(text()).toContain("The moves reach 0 cells");
  expect(drawSvg({ problem }, puzzle, "title")).toContain("Toy: -1 (no route)");
});

test("a compass may list its points in any order", () => {
  const { text } = toy(["ST"], {
    labels: { way: ["East", "West", "South", "North"] },
    rules: ({ start }) => ({
      state: { way: 4 },
      starts: [{ ...start, way: 2 }],
      moves: (_, go) => go({ row: 0, col: 1, way: 3 }),
    }),
  });
  expect(text()).toContain("0  Sv→T^");
});

test("a piece that leaves the grid is drawn where it last was", () => {
  const { scene } = toy(["S.T"], {
    rules: ({ start }) => ({
      state: { boxRow: 1, boxCol: 4 },
      starts: [{ ...start, boxRow: 0, boxCol: 1 }],
      moves: (from, go) => go({ ...from, col: from.col + 1, boxCol: from.boxCol + 1 }),
    }),
  });
  expect(scene().pieces[1].visits.map(({ col }) => col)).toEqual([1, 2]);
});

test("the file's words cannot steer a terminal, and wide ones keep the table straight", () => {
  const { text } = toy(["S.T"], {
    labels: { mood: ["\x1b[2J"] },
    rules: ({ start }) => ({
      state: { mood: 1 },
      starts: [{ ...start, mood: 0 }],
      moves: (from, go) => go({ ...from, col: from.col + 1 }, 1, from.col ? "걷기" : "a\x07"),
    }),
  });
  expect(text().split("\n").slice(-4, -1)).toEqual([
    "   0  start          (0, 0)  mood: \\x1b[2J",
    "   1  a\\x07: 1 east  (0, 1)  mood: \\x1b[2J",
    "   2  걷기: 1 east   (0, 2)  mood: \\x1b[2J",
  ]);
});
