import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { gridwalk, scratchFolder } from "../../test/command.js";
import { exported, writeProblem } from "../../test/export/exported.js";
import { programsIn, runnable } from "./runnable.js";

test.each(["module", "commonjs"])("the programs need only Node, under a %s package", (type) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), JSON.stringify({ type }));
  const path = writeProblem(
    folder,
    `legal: ({ rows }) => rows !== 4 || "four rows are unlucky",
     output(cost) { console.log("a note"); return cost ?? "불가능"; },`,
  );
  const made = exported(path, join(folder, "mine"));
  rmSync(path);
  expect(made.files["README.md"]).toContain("was written from its rules");
  expect(Object.values(made.files).filter((text) => text.includes(folder))).toEqual([]);

  const solve = runnable(programsIn(made.folder, "submissions", "accepted")[0]);
  const validate = runnable(programsIn(made.folder, "input_validators")[0]);
  expect(solve("1 3\nS#T\n")).toMatchObject({ status: 0, stdout: "불가능\n" });
  for (const { path, input, answer } of made.tests.filter((_, at) => at % 8 === 0)) {
    expect(solve(input), path).toMatchObject({ status: 0, stdout: answer });
    expect(validate(input).status, path).toBe(42);
  }
  expect(validate("4 1\nS\n.\n.\nT\n")).toMatchObject({
    status: 43,
    stderr: expect.stringMatching(/^line 2, column 1: four rows are unlucky/),
  });
});

test.each([
  ["Main.java", "Main.java"],
  ["풀이 1.py", "solution.py"],
  ["main.js", "main/main.js"],
])("the solution %s is the accepted submission %s", (name, path) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, name), "mine\n");
  const made = exported(writeProblem(folder, `solution: "${name}",`), join(folder, "mine"));
  expect(made.files[`submissions/accepted/${path}`]).toBe("mine\n");
  expect(programsIn(made.folder, "submissions", "accepted")).toHaveLength(1);
  expect(made.stderr).toBe("");
});

test.each([
  ["UTF-16", Buffer.from("\ufeff# 풀이\n", "utf16le")],
  ["CP949", Buffer.from("2320c7aec0cc0a", "hex")],
])("a solution in %s is exported in UTF-8", (_, bytes) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "main.py"), bytes);
  const made = exported(writeProblem(folder, 'solution: "main.py",'), join(folder, "mine"));
  expect(made.files["submissions/accepted/main.py"]).toBe("# 풀이\n");
});

test("a weak suite is warned of in words, in the package too", () => {
  const folder = scratchFolder();
  const made = exported(writeProblem(folder, 'output: () => "YES",'), join(folder, "mine"));
  for (const text of [made.stderr, made.files["README.md"]]) {
    expect(text).toContain("Warning: every test has the same answer");
  }
});

test("with no samples, a short test is shown as one", () => {
  const folder = scratchFolder();
  const made = exported(writeProblem(folder, "samples: [],"), join(folder, "mine"));
  const samples = made.tests.filter(({ path }) => path.startsWith("data/sample/"));
  expect(samples).toHaveLength(1);
  expect(made.files["problem_statement/problem.html"]).toContain(samples[0].input);
  expect(made.stderr).toContain("has no samples");
});

test.each([
  ['import "./other.mjs";', "", "mine.mjs:1: a package holds only the problem file"],
  ['await import("./other.mjs");', "", "cannot import anything"],
  ['new URL("other.mjs", import.meta.url);', "", "must load with no other file near"],
  ["", 'solution: "lost.cpp",', "mine.mjs: solution: cannot read lost.cpp"],
  ["", 'samples: ["1 1\\nS"],', "mine.mjs: samples[0]"],
])("a file with %s%s is refused", (firstLine, fields, message) => {
  const cwd = scratchFolder();
  const path = writeProblem(cwd, fields);
  writeFileSync(path, `${firstLine}\n${readFileSync(path, "utf8")}`);
  writeFileSync(join(cwd, "other.mjs"), "");
  const run = gridwalk(["export", "mine.mjs", "--out", "mine"], { cwd });
  expect(run).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
  expect(readdirSync(cwd).sort()).toEqual(["mine.mjs", "other.mjs"]);
});
