import { sideOf } from "../data/sketch.js";
import { StrictReader } from "../data/strict.js";
import { type Case, inputOf, sketchOf, type TestData, toCase } from "../data/test-data.js";
import { Failure, InputFailure, type Source } from "../failure.js";
import { locating } from "../io/source.js";

/**
 * The cases of the user's own file. It may be as untidy as `solve` allows, since the program gets
 * them in the judge's format; but each must be legal, or a right program could fail on it.
 */
export function givenCases(data: TestData, source: Source): Case[] {
  const puzzles = locating(source, () => data.solver.parse(source.bytes));
  if (puzzles.length === 0) throw new Failure("illegal", `${source.name} holds no case`);
  return puzzles.map((puzzle, index) => {
    const refuse = (cause: string): never => {
      const which = puzzles.length > 1 ? `case ${index + 1} of ${source.name}` : source.name;
      const message = `the judge would never set ${which}, so it proves nothing: ${cause}`;
      throw new Failure("illegal", message);
    };
    const { maxSide } = data.limits;
    if (sideOf(puzzle) > maxSide) refuse(`its side is over ${maxSide}`);
    const sketch = sketchOf(data, puzzle);
    try {
      data.validate(new StrictReader({ name: "", bytes: Buffer.from(inputOf(data, [sketch])) }));
    } catch (error) {
      if (!(error instanceof InputFailure)) throw error;
      refuse(error.message);
    }
    return toCase(data, sketch);
  });
}
