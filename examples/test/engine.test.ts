import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

test.each([
  ["monocycle", "10 seconds\n"],
  // Under the wall and up again: 4 diagonal moves, 4 straight ones and 3 turns.
  ["robot", `cost ${(4 * Math.SQRT2 + 4 + 3 * 0.25).toFixed(2)}\n`],
  ["wire", "4 bends, at (0, 2) (1, 2) (1, 4) (2, 4)\n"],
  ["guard", "15 seconds, by way of the alcove\nthe vault is out of reach\n"],
  // The fire is first at the nearer exit.
  ["fire", "out in 6 seconds, at column 9\n"],
  ["terrain", "cost 8, by (0, 0) (1, 0) (2, 0) (2, 1) (2, 2) (2, 3) (2, 4) (1, 4) (0, 4)\n"],
  ["crowd", "(0, 0) pays 8, in 8 steps\n(0, 2) pays 6, in 2 steps\n(2, 2) pays 4, in 4 steps\n"],
  ["keys", "14 steps to the treasure\n12 to be back with both keys\n"],
  ["best-routes", "8 steps\nSoooo...\no###o##.\nooooooT.\n"],
  [
    "game-loop",
    [
      "frame 1: as far as (2, 5)",
      "frame 2: as far as (3, 5)",
      "frame 3: as far as (3, 9)",
      "frame 4: a route of 20 steps\n",
    ].join("\n"),
  ],
])("the %s example prints its answer", (name, output) => {
  const program = join(import.meta.dirname, "..", "dist", `${name}.js`);
  expect(execFileSync(process.execPath, [program], { encoding: "utf8" })).toBe(output);
});
