import { fullSide } from "@gridwalk/cases";
import { describe, expect, test } from "vitest";
import { CATALOGUE, problemOf } from "../src/index.js";
import { byRules, generated } from "./generated.js";

/** Whether the rules allow this step after that one: the state, the cost and the action. */
function follows(rules, before, step) {
  let isAllowed = false;
  rules.moves(before.state, (to, cost, action) => {
    isAllowed ||=
      isSame(to, step.state) && before.cost + cost === step.cost && action === step.action;
  });
  return isAllowed;
}

function isSame(state, other) {
  return Object.keys({ ...state, ...other }).every((field) => state[field] === other[field]);
}

const TUNED = CATALOGUE.filter(({ tuned }) => tuned);

describe.each(TUNED)("the tuned solver of $file.name", (entry) => {
  const [tuned, plain] = [problemOf(entry), byRules(entry)];
  const cases = [...generated(plain, 300, 7), ...generated(plain, 40, fullSide(plain.layout))];

  test("gives the answers of the rules", () => {
    for (const { puzzle, answer } of cases) {
      expect(tuned.solve(puzzle), plain.input([puzzle])).toBe(answer);
    }
    expect(new Set(cases.map(({ answer }) => answer)).size).toBeGreaterThan(5);
  });

  test("goes from a start to the goal at the least cost, by moves that the rules allow", () => {
    for (const { puzzle, answer } of cases) {
      const [route, rules, input] = [
        tuned.route(puzzle),
        plain.rules(puzzle),
        plain.input([puzzle]),
      ];
      expect(route === null, input).toBe(answer === null);
      if (route === null) continue;
      const steps = [...route];
      const found = {
        starts: steps[0].cost === 0 && rules.starts.some((each) => isSame(each, steps[0].state)),
        illegal: steps.slice(1).filter((step, at) => !follows(rules, steps[at], step)),
        ends: rules.goal(steps.at(-1).state),
        cost: steps.at(-1).cost,
      };
      expect(found, input).toEqual({ starts: true, illegal: [], ends: true, cost: answer });
    }
  });
});
