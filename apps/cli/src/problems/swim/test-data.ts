import type { Cell } from "@gridwalk/grid-core";
import { fromRows, type Puzzle } from "@gridwalk/swim";
import { sameCell } from "../../cells.js";
import { FAMILIES, NO_ROUTE } from "../../data/families.js";
import { spell } from "../../data/sketch.js";
import type { StrictReader } from "../../data/strict.js";
import { type Limits, lastNumber, type TestData } from "../../data/test-data.js";
import { solver } from "./solver.js";

const GLYPHS = "102";

const limits: Limits = {
  minSide: 2,
  maxSide: 15,
  square: true,
  manyCases: true,
  alwaysRoute: false,
  seconds: 2,
};

export const testData: TestData<Puzzle> = {
  solver,
  limits,
  families: [...FAMILIES, NO_ROUTE],
  glyphs: GLYPHS,
  puzzle: (sketch) => fromRows(spell(sketch, GLYPHS), sketch),
  *write(seas, count) {
    yield `${count}\n`;
    for (const sea of seas) {
      yield `${sea.rows}\n`;
      for (const row of spell(sea, GLYPHS)) yield `${[...row].join(" ")}\n`;
      for (const { row, col } of [sea.start, sea.goal]) yield `${row} ${col}\n`;
    }
  },
  validate(reader) {
    const [count = 0] = reader.numbers({ name: "the number of cases", least: 1, most: Infinity });
    for (let done = 0; done < count; done++) validateSea(reader);
    reader.end();
    return count;
  },
  allowsBlankEnd: true,
  readAnswers: (lines) => lines.map(lastNumber).map((value) => (value === -1 ? null : value)),
};

function validateSea(reader: StrictReader): void {
  const [side = 0] = reader.numbers({
    name: "the side",
    least: limits.minSide,
    most: limits.maxSide,
  });
  const rows = Array.from({ length: side }, () => reader.row(side, /[012]/, " ", "0, 1 or 2"));
  const readEnd = (role: string): Cell => {
    const [row = 0, col = 0] = reader.numbers(
      { name: `the ${role}'s row`, least: 0, most: side - 1 },
      { name: `the ${role}'s column`, least: 0, most: side - 1 },
    );
    const cell = rows[row]![col];
    if (cell !== "0") {
      const kind = cell === "1" ? "rock" : "whirlpool";
      reader.fail(`the ${role} is on a ${kind}`, "expected a water cell");
    }
    return { row, col };
  };
  if (sameCell(readEnd("start"), readEnd("goal"))) {
    reader.fail("the goal is on the start", "expected two different cells");
  }
}
