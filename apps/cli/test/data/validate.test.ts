import { join } from "node:path";
import { expect, test } from "vitest";
import { gridwalk, ROOT } from "../command.js";

test.each(["monocycle", "swim", "mirror"])("the %s example is legal", (problem) => {
  const file = join(ROOT, "examples", "inputs", `${problem}.txt`);
  expect(gridwalk(["validate", problem, file])).toMatchObject({ status: 0, stderr: "" });
});

test("any visible character is an open cell in a maze", () => {
  expect(gridwalk(["validate", "monocycle"], { input: "1 4\nSx0T\n0 0\n" }).status).toBe(0);
});

test.each([
  ["mirror", "", "1:1: the file is empty"],
  ["mirror", "\ufeff2\n##\n..\n", "1:1: there is a byte-order mark"],
  ["mirror", "2\r\n##\r\n..\r\n", "1:2: the line ends with a carriage return"],
  ["mirror", "2\n##\n..", "3:3: the last line has no newline"],
  ["mirror", "2\n## \n..\n", "2:3: there is a stray blank"],
  ["mirror", "2\n\n##\n..\n", "2:1: the line is blank"],
  ["mirror", "2\n##\n..\n\n", "4:1: there is a blank line after the end"],
  ["mirror", "2\n##\n..\n..\n", "4:1: there is text after the end"],
  ["mirror", "02\n##\n..\n", "1:1: the side is not a plain whole number"],
  ["mirror", "51\n", "1:1: the side is outside the judge's limits"],
  ["mirror", "2\n##\n", "3:1: the file ends too soon"],
  ["mirror", "2\n##\n.\n", "3:2: the row is too short"],
  ["mirror", "2\n##\n...\n", "3:3: the row is too long"],
  ["mirror", "2\n##\n.x\n", '3:2: "x" does not belong here'],
  ["mirror", "2\n##\n.é\n", "3:2: this is not a visible ASCII character or a blank"],
  ["mirror", "2\n##\n.#\n", '3:2: the grid has 3 of "#"'],
  ["mirror", "2\n#.\n.#\n", "3:2: the house has no answer"],
  ["swim", "0\n", "1:1: the number of cases is outside the judge's limits"],
  ["swim", "1\n16\n", "2:1: the side is outside the judge's limits"],
  ["swim", "1\n2\n00\n00\n0 0\n1 1\n", '3:2: "0" does not belong here'],
  ["swim", "1\n2\n2 0\n0 0\n0 0\n1 1\n", "5:1: the start is on a whirlpool"],
  ["swim", "1\n2\n0 0\n0 1\n0 0\n1 1\n", "6:1: the goal is on a rock"],
  ["swim", "1\n2\n0 0\n0 0\n0 0\n0 0\n", "6:1: the goal is on the start"],
  ["swim", "1\n2\n0 0\n0 0\n0 0\n1 2\n", "6:3: the goal's column is outside the judge's limits"],
  ["swim", "1\n2\n0 0\n0 0\n0 0 1 1\n", "5:5: the line holds too much"],
  ["swim", "1\n2\n0 0\n0 0\n0\n", "5:2: the start's column is missing"],
  ["swim", "2\n2\n0 0\n0 0\n0 0\n1 1\n", "7:1: the file ends too soon"],
  ["monocycle", "1 2\nST\n", "3:1: the file ends too soon"],
  ["monocycle", "0 0\n", "1:1: case 1 has no cells"],
  ["monocycle", "1 2\nST\n0 3\n", "3:1: case 2 has no cells"],
  ["monocycle", "1 26\n", "1:3: the number of columns is outside the judge's limits"],
  ["monocycle", "1 2\nsT\n0 0\n", '2:1: the grid has 0 of "S"'],
  ["monocycle", "1 3\nS T\n0 0\n", '2:2: " " does not belong here'],
])("%s %j is illegal at %s", (problem, input, message) => {
  const { status, stdout, stderr } = gridwalk(["validate", problem], { input });
  expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
  expect(stderr.split("\n")[0]).toBe(`<stdin>:${message}`);
});

test("a file that cannot be read is neither legal nor illegal", () => {
  expect(gridwalk(["validate", "swim", "no-such-file"]).status).toBe(2);
});
