import { Random } from "@gridwalk/cases";
import { expect, test } from "vitest";
import { boardOf } from "../src/board.js";
import { mutantsOf } from "../src/mutants.js";

test("a mutant has one change, and none in a comment, an include or a template", () => {
  const code = "#include <queue>\nqueue<int> q; // 1 < 2\nif (a < b) x = y;";
  const lastLines = mutantsOf(code, new Random(1)).map((mutant) => {
    expect(mutant.code.split("\n").slice(0, 2)).toEqual(code.split("\n").slice(0, 2));
    return mutant.code.split("\n")[2];
  });
  expect(lastLines.sort()).toEqual(["if (a <= b) x = y;", "if (a > b) x = y;"]);
});

test("a broader name is neither right nor wrong, and an unlabelled program is never misnamed", () => {
  const named = (given, ids) => ({ group: "g", isCaught: true, naming: { given, ids } });
  const scores = [
    named("overflow", ["overflow"]),
    named("overflow", []),
    named("overflow", undefined),
    named("route-shut-out", ["seen-ignores-heading"]),
    named(undefined, ["overflow"]),
    { group: "g", isCaught: false },
  ];
  expect(boardOf(scores)).toEqual({
    g: { judged: 6, caught: 5, diagnosed: 5, named: 2, "named wrongly": 1 },
  });
});
