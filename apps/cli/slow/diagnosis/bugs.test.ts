import { generateCase, leastSide, Random } from "@gridwalk/cases";
import { Tester } from "@gridwalk/judge";
import { expect, test } from "vitest";
import { BUGS, INVENTED, testBug } from "../../test/diagnosis/bugs.js";
import { bundled, programOf } from "../../test/diagnosis/diagnosing.js";
import { beam, keys, marbles, monkey, robot, swim, walls } from "../../test/diagnosis/programs.js";

for (const seed of (process.env.GRIDWALK_SEEDS ?? "1").split(",")) {
  for (const bug of BUGS) testBug(bug, Number(seed));
}

// Each row's id is asserted above, so this holds the table itself to the rate.
test("four in five of the bugs that public programs have are named", () => {
  const real = BUGS.filter(([, bug]) => !INVENTED.has(bug));
  expect(real.filter(([, , , id]) => id !== null).length / real.length).toBeGreaterThanOrEqual(0.8);
});

test.for([
  ["one-wall", walls()],
  ["k-walls", walls()],
  ["patrol", walls({}, { resets: true })],
  ["monkey", monkey()],
  ["keys", keys()],
  ["laser", beam()],
  ["mirror", beam()],
  ["robot", robot()],
  ["marbles", marbles()],
  ["swim", swim()],
])("with no bug switched on, the program for %s is right", async ([name, solve]) => {
  const { problem } = await bundled(name);
  const tester = new Tester(problem, programOf(problem, solve));
  const random = new Random(1);
  for (let left = 200; left > 0; left--) {
    const made = generateCase(problem, random, [leastSide(problem.layout), 8]);
    const { verdict, input } = await tester.run([made]);
    expect(verdict, input).toBe("AC");
  }
});
