import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridwalk, scratchFolder } from "./command.js";

const THREE_CASES = "1 4\nST..\n1 3\nS#T\n1 6\nS<&>'T\n0 0\n";

/** Runs `explain` on standard input, in an empty folder. */
function explain(input, ...args) {
  const cwd = scratchFolder();
  const result = gridwalk(["explain", ...args], { input, cwd });
  const files = readdirSync(cwd).map((name) => readFileSync(join(cwd, name), "utf8"));
  return { ...result, files };
}

test("every case is drawn, without colour in a pipe, and a .txt holds the same", () => {
  const { status, stdout, stderr } = explain(THREE_CASES);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout.match(/^(<stdin>|Answer).*/gm)).toEqual([
    ...["<stdin>, case 1 of 3", "Answer: 8 seconds"],
    ...["<stdin>, case 2 of 3", "Answer: destination not reachable (no route)"],
    ...["<stdin>, case 3 of 3", "Answer: 6 seconds"],
  ]);
  expect(stdout).not.toContain("\x1b");
  expect(explain(THREE_CASES, "--out", "a.TXT")).toMatchObject({ stdout: "", files: [stdout] });
});

const boards = (...sides) =>
  `${sides.length}\n${sides.map((side) => `${side}\n0 0\n1 2\n`).join("")}`;

test("a legal board that is too large for the page costs no other case its place", () => {
  const { status, stderr, files } = explain(boards(8, 300, 9), "knight", "--out", "a.html");
  expect(status).toBe(0);
  expect(stderr).toMatch(/Left out case 2: the grid is 300 by 300.*\n.*--case/);
  expect(files[0]).toContain('"numbering":{"numbers":[1,3],"total":3}');
});

test("a board past the judge's limits is refused at once, by its number", () => {
  const { status, stderr } = explain(`${boards(8, 4000, 8)}never read`, "knight");
  expect(status).toBe(2);
  expect(stderr).toMatch(/case 2: the grid is 4000 by 4000.*--case/);
});
