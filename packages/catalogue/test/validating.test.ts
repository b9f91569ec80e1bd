import { validateInput } from "@gridwalk/problem";
import { expect, test } from "vitest";
import { entryNamed, problemOf } from "../src/index.js";

function verdictOn(name, input) {
  try {
    return validateInput(problemOf(entryNamed(name)), { name: "", bytes: Buffer.from(input) });
  } catch ({ fault, message }) {
    return `${fault.line}:${fault.column}: ${message}`;
  }
}

test("any visible character is an open cell in a maze", () => {
  expect(verdictOn("monocycle", "1 4\nSx0T\n0 0\n")).toBe(1);
});

test("swim's start may be its goal, though no test of ours is like that", () => {
  const [problem, input] = [problemOf(entryNamed("swim")), "1\n2\n0 0\n0 0\n0 0\n0 0\n"];
  expect(verdictOn("swim", input)).toBe(1);
  expect(problem.legalCase([...problem.read(input)][0])).toBeUndefined();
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
  ["mirror", "2\n#.\n.#\n", "3:2: there is no route"],
  ["swim", "0\n", "1:1: the number of cases is outside the judge's limits"],
  ["swim", "1\n16\n", "2:1: the side is outside the judge's limits"],
  ["swim", "1\n2\n00\n00\n0 0\n1 1\n", '3:1: "00" does not belong here'],
  ["swim", "1\n2\n2 0\n0 0\n0 0\n1 1\n", "5:1: the start is on a whirlpool"],
  ["swim", "1\n2\n0 0\n0 1\n0 0\n1 1\n", "6:1: the goal is on a rock"],
  ["swim", "1\n2\n0 0\n0 0\n0 0\n1 2\n", "6:1: the goal is off the grid"],
  ["swim", "1\n2\n0 0\n0 0\n0 0 1 1\n", "5:5: the line holds too much"],
  ["swim", "1\n2\n0 0\n0 0\n0\n", "5:2: the start's column is missing"],
  ["swim", "2\n2\n0 0\n0 0\n0 0\n1 1\n", "7:1: the file ends too soon"],
  ["monocycle", "1 2\nST\n", "3:1: the file ends too soon"],
  ["monocycle", "0 0\n", "1:1: the number of rows is outside the judge's limits"],
  ["monocycle", "1 2\nST\n0 3\n", "3:1: the number of rows is outside the judge's limits"],
  ["monocycle", "1 26\n", "1:3: the number of columns is outside the judge's limits"],
  ["monocycle", "1 2\nsT\n0 0\n", '2:1: the grid has 0 of "S"'],
  ["monocycle", "1 3\nS T\n0 0\n", '2:2: " " does not belong here'],
  ["dungeon", "1 1 2\nSE\n0 0 0\n", "3:1: the layer has no blank line after it"],
  ["dungeon", "2 1 2\nSE\n\n.S\n\n0 0 0\n", '4:2: the grid has 2 of "S"'],
  ["tomato-3d", "2 2 101\n", "1:5: the number of layers is outside the judge's limits"],
  ["tomato-3d", "2 2 2\n1 0\n0 0\n\n0 0\n0 0\n", "4:1: the line is blank"],
  ["teleport", "0 100001\n", "1:3: the goal's point is outside the judge's limits"],
  ["one-wall", "1 2\n01\n", "2:2: the goal is on a wall"],
  ["k-walls", "1 1 11\n0\n", "1:5: the wall limit k is outside the judge's limits"],
  ["keys", "1 2\n0.\n", '2:1: the grid has 0 of "1"'],
  ["marbles", "3 5\n#####\n#ROB.\n#####\n", "3:5: the border has a gap at (1, 4)"],
  ["patrol", "21\n", "1:1: the number of cases is outside the judge's limits"],
])("%s %j is illegal at %s", (name, input, message) => {
  expect(verdictOn(name, input)).toBe(message);
});
