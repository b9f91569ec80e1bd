import { fromRows, type Puzzle, solve } from "@gridwalk/mirror";
import { FAMILIES } from "../../data/families.js";
import { spell } from "../../data/sketch.js";
import { type Limits, lastNumber, type TestData } from "../../data/test-data.js";
import { solver } from "./solver.js";

const GLYPHS = "*.!";

const limits: Limits = {
  minSide: 2,
  maxSide: 50,
  square: true,
  manyCases: false,
  alwaysRoute: true,
  seconds: 2,
};

export const testData: TestData<Puzzle> = {
  solver,
  limits,
  families: FAMILIES,
  glyphs: GLYPHS,
  puzzle: (sketch) => fromRows(spell(sketch, GLYPHS, "##")),
  *write(houses) {
    for (const house of houses) yield `${house.rows}\n${spell(house, GLYPHS, "##").join("\n")}\n`;
  },
  validate(reader) {
    const [side = 0] = reader.numbers({
      name: "the side",
      least: limits.minSide,
      most: limits.maxSide,
    });
    const rows = Array.from({ length: side }, () => reader.row(side, /[#!*.]/, "", "# ! * or ."));
    reader.exactly(2, "#", rows);
    reader.end();
    const house = fromRows(rows);
    if (solve(house) === null) {
      const door = { line: house.goal.row + 2, column: house.goal.col + 1 };
      reader.fail("the house has no answer", "light from the other door must reach this", door);
    }
    return 1;
  },
  allowsBlankEnd: true,
  readAnswers: (lines) => lines.map(lastNumber).map((value) => (value === -1 ? null : value)),
};
