import { readFileSync } from "node:fs";
import { samplesOf } from "@gridwalk/problem";
import { checkStandsAlone } from "@gridwalk/problem/stands-alone";
import { describe, expect, test } from "vitest";
import { sharedInputs } from "../../../test-support/shared-data.js";
import { CATALOGUE, entryNamed, problemOf } from "../src/index.js";
import { byRules } from "./generated.js";

function outputOf(problem, input) {
  return problem.output([...problem.read(input)].map((each) => problem.solve(each)));
}

describe.each(CATALOGUE.map(byRules))("$name", (problem) => {
  test("is a short file that stands alone, with legal samples", () => {
    expect(problem.origin.code.trimEnd().split("\n").length).toBeLessThanOrEqual(140);
    expect(() => checkStandsAlone(problem.origin, "a copy", "")).not.toThrow();
    expect(samplesOf(problem)).not.toEqual([]);
  });

  const inputs = sharedInputs(problem.name);
  test.skipIf(inputs.length === 0)("gives the public answers", () => {
    for (const path of inputs) {
      const answer = readFileSync(path.replace(/in$/, "ans"), "utf8");
      expect(outputOf(problem, readFileSync(path)).trimEnd(), path).toBe(answer.trimEnd());
    }
  });
});

// Each answer is worked out on paper. A slash stands for a line break.
test.each([
  ["maze", "the route may go back up", "3 5/10111/10101/11101", 11],
  ["game-map", "the argument of solution is an input too", "[[1,0],[0,1]]", -1],
  ["toll", "both ends are paid for", "2/5 1/2 3/0", "Problem 1: 9"],
  ["knight", "the far corner of the smallest board", "1/4/0 0/0 3", 5],
  ["princess", "exactly t steps is in time", "3 3 4/0 2 1/1 1 1/1 1 0", 4],
  ["princess", "one step more is not", "3 3 3/0 2 1/1 1 1/1 1 0", "Fail"],
  ["lever", "the locked exit is crossed", "5 5/SEOLX/XXXXX/XXXXX/XXXXX/XXXXX", 5],
  ["racetrack", "the first piece pays for no corner", "3/0 1 1/0 1 1/0 0 0", 900],
  ["one-wall", "a route of one cell has length 1", "1 1/0", 1],
  ["one-wall", "a second wall cannot be broken", "1 4/0110", -1],
  ["one-wall", "the walker may turn inside the broken wall", "2 2/01/10", 3],
  ["k-walls", "exactly k walls can be broken", "1 4 2/0110", 4],
  ["monkey", "a grid of one cell takes no move", "0/1 1/0", 0],
  ["monkey", "it still steps when it has no jump", "0/3 2/0 0 0/0 0 0", 3],
  ["monkey", "a jump clears walls", "1/3 2/0 1 1/1 1 0", 1],
  ["patrol", "floor resets the count", "1/1 5/1/0 1 0 1 0", 4],
  ["patrol", "no wall is climbed when k is 0", "1/1 3/0/0 1 0", -1],
  ["keys", "a second copy of a key does not take it away", "1 5/0aaA1", 4],
  ["keys", "a key opens only its own door", "1 4/0aB1", -1],
  ["keys", "the nearest exit counts", "1 6/1..0.1", 2],
  ["laser", "ends that touch need no mirror", "2 1/CC", 0],
  ["laser", "each turn takes a mirror", "3 2/C*C/...", 2],
  ["robot", "a half turn is two commands", "1 1/0/1 1 3/1 1 4", 2],
  ["robot", "one command goes at most three cells", "1 5/0 0 0 0 0/1 1 1/1 5 1", 2],
  ["robot", "it does not jump a wall", "2 3/0 1 0/0 0 0/1 1 1/1 3 4", 6],
  ["marbles", "blue dropping after red loses", "3 6/######/#BR.O#/######", -1],
  ["marbles", "red follows a blue that rolls away", "4 6/######/#RB..#/###O##/######", 2],
  ["sharks", "a diagonal step counts as one", "3 3/1 0 0/0 0 0/0 0 0", 2],
  ["escape", "the width comes first", "2/2 1/@*/3 3/#.#/#@*/###", "1/2"],
  ["ricochet", "to slide over the goal is not enough", "3 3/RG./.../...", -1],
  ["hide-and-seek", "the route may go past the goal", "2 7", 3],
  ["hide-and-seek", "the only way back is on foot", "100000 0", 100000],
  ["teleport", "a step back makes the jump fit", "4 6", 1],
  ["tomato-3d", "two layers do not touch end to end", "2 2 2/-1 -1/1 -1/0 -1/-1 -1", -1],
  ["dungeon", "a step may go straight up", "2 1 2/S#//.E//0 0 0", "Escaped in 2 minute(s)."],
  // One turn east, then five rolls bring green down again.
  [
    "monocycle",
    "five cells east take a turn and five rolls",
    "1 6/S....T/0 0",
    "Case #1/minimum time = 6 sec",
  ],
  // Three north, a half turn, and two back: five rolls and two turns.
  [
    "monocycle",
    "the rider goes past T and comes back",
    "4 1/././T/S/0 0",
    "Case #1/minimum time = 7 sec",
  ],
  ["monocycle", "a wall cuts T off", "1 3/S#T/0 0", "Case #1/destination not reachable"],
  // Whirlpools are entered at seconds 3 and 6, and the goal at 7.
  ["swim", "each of two whirlpools needs a wait", "1/3/0 2 2/1 1 0/1 1 1/0 0/1 2", "#1 7"],
  // Two steps of water use up the wait.
  ["swim", "a whirlpool three steps away costs nothing", "1/3/0 0 0/1 1 2/1 1 0/0 0/2 2", "#1 4"],
  ["mirror", "a spot on a straight line stays empty", "3/#!#/***/***", 0],
  ["mirror", "a way round a wall takes two mirrors", "3/#*#/.*./!.!", 2],
])("%s: %s", (name, _, input, output) => {
  const entry = entryNamed(name);
  for (const problem of [byRules(entry), problemOf(entry)]) {
    expect(outputOf(problem, input.replaceAll("/", "\n"))).toBe(
      `${output}\n`.replaceAll("/", "\n"),
    );
  }
});
