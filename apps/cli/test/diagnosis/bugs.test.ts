import { BUGS, testBug } from "./bugs.js";

// The first bug with each id. The slow tests run them all.
const idOf = ([, , , id]) => id?.replace(/^seen-ignores.*/, "seen-ignores");

for (const bug of BUGS) {
  if (BUGS.find((other) => idOf(other) === idOf(bug)) === bug) testBug(bug, 1);
}
