import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridwalk, ROOT, scratchFolder } from "../../test/command.js";
import { emptyHouse, windingSea } from "./inputs.js";

const THREE_CASES = "1 4\nST..\n1 3\nS#T\n1 6\nS<&>'T\n0 0\n";

/** Runs `explain` on standard input, in an empty folder. */
function explain(input, ...args) {
  const cwd = scratchFolder();
  const result = gridwalk(["explain", ...args], { input, cwd });
  const files = readdirSync(cwd).map((name) => readFileSync(join(cwd, name), "utf8"));
  return { ...result, files };
}

const refusal = (cause) => ({
  status: 2,
  stdout: "",
  stderr: expect.stringContaining(cause),
  files: [],
});

test("--case picks one case, in every format", () => {
  expect(explain(THREE_CASES, "--case", "3").stdout.match(/Answer.*/g)).toEqual([
    "Answer: 6 seconds",
  ]);
  const picture = explain(THREE_CASES, "uva10047", "--case", "3", "--out", "a.svg");
  expect(picture.stderr).toBe("Saved a.svg\n");
  expect(picture.files[0]).toContain("The monocycle: 6 seconds");
  const [page] = explain(THREE_CASES, "--case", "3", "--out", "a.html").files;
  expect(page.match(/"cells":".*?"/g)).toEqual(['"cells":"000000"']);
  expect(page).toContain("case 3 of 3");
});

test("a picture shows the first case, and says that there are more", () => {
  const { stderr, files } = explain(THREE_CASES, "--out", "a.svg");
  expect(stderr).toBe("Saved a.svg, which shows case 1 of 3; --case picks another\n");
  expect(files[0]).toContain("case 1 of 3");
});

test.each([
  [["--case", "4"], "there is no case 4: the input has 3 cases"],
  [["--case", "0"], "Expected a whole number from 1 up"],
  [["--case", "1.5"], "Expected a whole number from 1 up"],
  [["--out", "a.png"], "ends in .txt, .svg or .html"],
  [["--out", ""], "ends in .txt, .svg or .html"],
])("%j is refused", (args, cause) => {
  expect(explain(THREE_CASES, ...args)).toEqual(refusal(cause));
});

test("a fault in a later case is reported, and nothing is drawn", () => {
  const input = "1 2\nST\n2 2\nST\n0 0\n";
  const fault = refusal("<stdin>:5:1: case 2 has 1 of its 2 rows");
  expect(explain(input)).toEqual(fault);
  expect(explain(input, "--case", "1", "--out", "a.svg")).toEqual(fault);
  expect(explain("0 0\n")).toEqual(refusal("the input has no cases to draw"));
});

test("--out replaces a file only with --force, and never the input", () => {
  const cwd = scratchFolder();
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  const run = (...args) => gridwalk(["explain", "in.txt", ...args], { cwd });
  writeFileSync(join(cwd, "in.txt"), THREE_CASES);
  writeFileSync(join(cwd, "out.txt"), "mine");
  expect(run("--out", "out.txt").stderr).toContain("out.txt already exists");
  expect(read("out.txt")).toBe("mine");
  expect(run("--out", "out.txt", "--force").status).toBe(0);
  expect(read("out.txt")).toContain("Answer: 8 seconds");

  expect(run("--out", "./in.txt", "--force").stderr).toContain("is the input");
  const stdin = openSync(join(cwd, "in.txt"));
  const redirected = { cwd, input: undefined, stdio: [stdin, "pipe", "pipe"] };
  const { stderr } = gridwalk(["explain", "--out", "in.txt", "--force"], redirected);
  closeSync(stdin);
  expect(stderr).toContain("is the input");
  expect(read("in.txt")).toBe(THREE_CASES);
});

test.skipIf(process.platform === "win32")("a file's name cannot steer the terminal", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "a\x1b[2J.txt"), "1 2\nST\n");
  expect(gridwalk(["explain", "a\x1b[2J.txt"], { cwd }).stdout).toMatch(/^a\\x1b\[2J\.txt\n/);
});

test.each([
  ["a.txt", 1000, "text"],
  ["a.svg", 500, "SVG"],
  ["a.html", 250, "HTML"],
])("%s takes a side of %i, and no more", (out, side, form) => {
  expect(explain(emptyHouse(side), "--out", out)).toMatchObject({
    status: 0,
    files: { length: 1 },
  });
  expect(explain(emptyHouse(side + 1), "--out", out)).toEqual(
    refusal(`the grid is ${side + 1} by ${side + 1}, and ${form} draws up to ${side} by ${side}`),
  );
});

test("a long route on a grid of 200 is drawn, and one past the limit is refused", () => {
  expect(explain(windingSea(201), "--out", "a.svg").files[0]).toContain(
    "Swimming race: 61200 seconds",
  );
  expect(explain(windingSea(409))).toEqual(refusal("more than the 250000 steps that text draws"));
});

test("too many cases for one document are refused, but one of them can be drawn", () => {
  const input = "1 2\nST\n".repeat(10_001);
  expect(explain(input, "--out", "a.html")).toEqual(refusal("choose one with --case"));
  expect(explain(input, "--case", "10001").stdout).toContain("Answer: 14 seconds");
});

// To accept a change to the pictures, run this file with --update.
test.each(["monocycle", "swim", "mirror"])(
  "the picture of %s in the docs is the one made today",
  async (name) => {
    const out = join(scratchFolder(), "picture.svg");
    gridwalk(["explain", `${name}.txt`, "--out", out], { cwd: join(ROOT, "examples", "inputs") });
    await expect(readFileSync(out, "utf8")).toMatchFileSnapshot(
      join(ROOT, "docs", "images", `${name}.svg`),
    );
  },
);

test.each([
  ['import { EOL } from "node:os";', "mine.mjs:2: a page holds only the problem file"],
  ['export { EOL } from "node:os";', "mine.mjs:2: a page holds only the problem file"],
  ['const os = await import("node:os");', "mine.mjs:2: a page holds only the problem file"],
])("a problem file with %s gets text, but no page", (line, message) => {
  const cwd = scratchFolder();
  const code = readFileSync(join(ROOT, "packages/catalogue/src/one-wall/problem.mjs"), "utf8");
  writeFileSync(join(cwd, "mine.mjs"), `// import "nothing";\n${line}\n${code}`);
  const run = (...args) => gridwalk(["explain", "mine.mjs", ...args], { cwd, input: "1 2\n00\n" });
  expect(run().stdout).toContain("Answer: 2 cells");
  const stderr = expect.stringContaining(message);
  expect(run("--out", "a.html")).toMatchObject({ status: 2, stderr });
  expect(readdirSync(cwd)).toEqual(["mine.mjs"]);
});
