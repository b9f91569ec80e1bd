import { rowsOf } from "@gridwalk/problem";
import { expect, test } from "vitest";
import { Edits, isRefusal } from "../src/page/edit/edits.js";
import { History } from "../src/page/edit/history.js";
import { toy } from "./toy.js";

const puzzleOf = (row) => toy([row]).puzzle;

/** The rows after an edit, or why it is refused. */
function after(rows, input, edit) {
  const { problem, puzzle, scene } = toy(rows, { input });
  const edited = edit(new Edits(problem.layout, scene().theme), puzzle);
  return isRefusal(edited) ? edited.en : rowsOf(problem.layout, edited);
}

test("a walled border stays whole, and moves out when the grid grows", () => {
  const walled = (edit) => after(["####", "#ST#", "####"], { walled: true }, edit);
  expect(walled((edits, at) => edits.paint(at, { row: 0, col: 1 }, 0))).toContain("The border");
  expect(walled((edits, at) => edits.resize(at, { rows: 3, cols: 5 }))).toEqual([
    "#####",
    "#ST.#",
    "#####",
  ]);
  expect(walled((edits, at) => edits.resize(at, { rows: 3, cols: 3 }))).toBe(
    "T would be cut off. Move it first.",
  );
});

test("a corner's place cannot be covered, and its cell is cleared when the grid shrinks", () => {
  const input = { places: { start: "top left", target: "bottom right" } };
  const cornered = (edit) => after([".#."], input, edit);
  expect(cornered((edits, at) => edits.paint(at, { row: 0, col: 2 }, 1))).toBe(
    "T is on that cell.",
  );
  expect(cornered((edits, at) => edits.resize(at, { rows: 1, cols: 2 }))).toEqual([".."]);
});

test("a place that may stand on another kind of cell keeps it", () => {
  const input = {
    cells: { floor: ".", wall: "#", mud: "~" },
    places: { start: { corner: "top left", on: ["floor", "mud"] }, target: "T" },
  };
  const painted = (kind) =>
    after([".T"], input, (edits, at) => edits.paint(at, { row: 0, col: 0 }, kind));
  expect([painted(2), painted(1)]).toEqual([["~T"], "S is on that cell."]);
});

test("places are added only up to their limit", () => {
  const input = { places: { start: "S", target: "T", coins: { glyph: "c", count: [0, 1] } } };
  const add = (edits, at) => edits.add(at, "coins", { row: 0, col: 3 });
  expect(after(["ST.."], input, add)).toEqual(["ST.c"]);
  expect(after(["STc."], input, add)).toBe("The grid may hold only 1 of those.");
});

test("a place to spare goes when the grid shrinks past it, but not the last that is needed", () => {
  const shrunk = (least) => {
    const places = { start: "S", target: "T", coins: { glyph: "c", count: [least, 9] } };
    return after(["STcc"], { places }, (edits, at) => edits.resize(at, { rows: 1, cols: 3 }));
  };
  expect([shrunk(0), shrunk(1), shrunk(2)]).toEqual([
    ["STc"],
    ["STc"],
    "c would be cut off. Move it first.",
  ]);
});

test("a stroke that is cancelled leaves even what could be redone", () => {
  const [original, first, ...slips] = ["ST..", "ST#.", "ST.#", "ST##"].map(puzzleOf);
  const history = new History(original);
  history.change(first);
  history.undo();
  for (const slip of slips) history.change(slip);
  history.cancelStroke();
  expect([history.current, history.canUndo]).toEqual([original, false]);
  history.redo();
  expect(history.current).toBe(first);
});

test("a grid that is put back as it was is not edited, and one such stroke is no stroke", () => {
  const history = new History(puzzleOf("ST."));
  for (const row of ["S.T", "ST."]) history.change(puzzleOf(row));
  expect([history.isEdited, history.canUndo]).toEqual([false, false]);
  for (const row of ["S.T", "ST."]) {
    history.beginStroke();
    history.change(puzzleOf(row));
  }
  expect([history.isEdited, history.canUndo]).toEqual([false, true]);
});
