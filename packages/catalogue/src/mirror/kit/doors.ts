import { fromRows } from "@gridwalk/mirror";
import { type Sketch, SPECIAL, terrainOf, turned } from "../../../data/sketch.js";
import { sketchOf, toCase } from "../../../data/test-data.js";
import type { Test } from "../../../export/tests/test.js";
import { testData } from "../test-data.js";

/** Both doors are open on other sides too, and the best route leaves each to the north. */
const HOOK = ["*!.!**", "*.*.**", "!#*#.!", "..***.", ".!*!*.", "!!.!.!"];

/** The symmetry that turns north to each heading. */
const HOOK_TURNS = { north: 0, south: 1, west: 4, east: 5 };

/** Houses that try a program's handling of the doors. */
export function doorTests(): Test[] {
  const side = testData.limits.maxSide;
  return [
    test("doors-touching", "One door right below the other, between walls.", house(["*#", "*#"])),
    ...Object.entries(HOOK_TURNS).map(([heading, symmetry]) =>
      test(
        `doors-facing-${heading}`,
        `Doors in line with a wall between, which the light must leave to the ${heading}.`,
        turned(house(HOOK), symmetry),
        ["one-start-direction"],
      ),
    ),
    test("all-spots", "A spot on every cell: the most states, and the most routes.", {
      ...terrainOf({ rows: side, cols: side }, () => SPECIAL),
      start: { row: 0, col: 0 },
      goal: { row: side - 1, col: side - 1 },
    }),
  ];
}

function house(rows: readonly string[]): Sketch {
  return sketchOf(testData, fromRows(rows));
}

function test(name: string, purpose: string, sketch: Sketch, catches: string[] = []): Test {
  return { name, purpose, cases: [toCase(testData, sketch)], catches };
}
