import { fromRows, type Puzzle } from "@gridwalk/monocycle";
import { FAMILIES, NO_ROUTE } from "../../data/families.js";
import { spell } from "../../data/sketch.js";
import { type Limits, lastNumber, type TestData } from "../../data/test-data.js";
import { solver } from "./solver.js";

const GLYPHS = "#.";

const limits: Limits = {
  minSide: 1,
  maxSide: 25,
  square: false,
  manyCases: true,
  alwaysRoute: false,
  seconds: 3,
};

export const testData: TestData<Puzzle> = {
  solver,
  limits,
  families: [...FAMILIES, NO_ROUTE],
  glyphs: GLYPHS,
  puzzle: (sketch) => fromRows(spell(sketch, GLYPHS, "ST")),
  *write(mazes) {
    for (const maze of mazes) {
      yield `${maze.rows} ${maze.cols}\n${spell(maze, GLYPHS, "ST").join("\n")}\n`;
    }
    yield "0 0\n";
  },
  validate(reader) {
    for (let count = 0; ; count++) {
      const [height = 0, width = 0] = reader.numbers(
        { name: "the number of rows", least: 0, most: limits.maxSide },
        { name: "the number of columns", least: 0, most: limits.maxSide },
      );
      if (height === 0 && width === 0 && count > 0) {
        reader.end();
        return count;
      }
      if (height === 0 || width === 0) {
        const hint = `expected 1 to ${limits.maxSide} rows and columns`;
        reader.fail(`case ${count + 1} has no cells`, hint);
      }
      const rows = Array.from({ length: height }, () =>
        reader.row(width, /\S/, "", "# S T or an open one"),
      );
      reader.exactly(1, "S", rows);
      reader.exactly(1, "T", rows);
    }
  },
  allowsBlankEnd: false,
  readAnswers: (lines) =>
    lines
      .map((line) => line.replace(/^\s*case\W*\d+\W*/i, ""))
      .filter((line) => line !== "")
      .map((line) => (line.trim() === "destination not reachable" ? null : lastNumber(line))),
};
