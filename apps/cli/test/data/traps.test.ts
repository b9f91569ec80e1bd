import { describe, expect, test } from "vitest";
import { drawAny } from "../../src/data/draw-case.js";
import { catches } from "../../src/data/mistake.js";
import { Random } from "../../src/data/random.js";
import { shrink } from "../../src/data/shrink.js";
import { sideOf } from "../../src/data/sketch.js";
import { legalCase } from "../../src/data/test-data.js";
import { findCase, traps } from "../../src/data/traps.js";
import { PROBLEMS } from "../../src/problems/list.js";

describe.each(PROBLEMS)("$name", async (problem) => {
  const data = await problem.testData();
  const mistakes = await problem.mistakes();
  const { maxSide } = data.limits;

  test("every model of every mistake has a legal trap of side 6 at most", () => {
    const found = [...traps(data, mistakes, new Random(1))];
    expect(found.filter((trap) => sideOf(trap) > 6 || !legalCase(data, trap))).toEqual([]);
    const models = mistakes.flatMap((mistake) => mistake.models);
    const missed = models.filter((model) => !found.some((trap) => catches(trap, model)));
    expect(missed.map(({ name }) => name)).toEqual([]);
  });

  test.each(mistakes)("$id has a trap at full size", ({ models }) => {
    const holds = (drawn) => catches(drawn, models[0]);
    expect(findCase(data, new Random(1), [maxSide, maxSide], holds, 1000)).toBeDefined();
  });

  test("a search that is only careless never beats the right answer", () => {
    const random = new Random(2);
    const models = mistakes.flatMap((mistake) => (mistake.orderDependent ? mistake.models : []));
    for (const model of models) {
      const { puzzle, answer } = drawAny(data, random, [2, 7]);
      expect(model.answer(puzzle) ?? Infinity).toBeGreaterThanOrEqual(answer ?? Infinity);
    }
  });

  test("with nothing to keep, shrinking ends on two ends side by side on bare floor", () => {
    const large = drawAny(data, new Random(3), [maxSide, maxSide]);
    const { cells, start, goal } = shrink(data, large, () => true);
    expect([...cells]).toEqual(data.limits.square ? [1, 1, 1, 1] : [1, 1]);
    expect(Math.abs(start.row - goal.row) + Math.abs(start.col - goal.col)).toBe(1);
  });
});
