import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, test } from "vitest";
import { CSV_SHEET } from "../../src/judge/csv.js";
import { rowsFor } from "../../src/judge/programs.js";
import { signed } from "../../src/judge/saved.js";
import { SheetFile } from "../../src/judge/sheet-file.js";
import { gridwalk, scratchFolder } from "../command.js";

/** A folder with these files. A path that ends in "/" is an empty folder. */
function classOf(...paths) {
  const folder = scratchFolder();
  for (const path of paths) {
    mkdirSync(join(folder, dirname(`${path}x`)), { recursive: true });
    if (!path.endsWith("/")) writeFileSync(join(folder, path), "console.log(1)");
  }
  return folder;
}

function rowsIn(folder, sources = ["."], except = []) {
  const under = (paths) => paths.map((path) => join(folder, path));
  return rowsFor(under(sources), under(except)).map(({ name, lack }) =>
    [relative(folder, name).replaceAll("\\", "/"), lack?.en].filter(Boolean).join(": "),
  );
}

test.each([
  [["bo/"], ["bo: the folder is empty"]],
  [["bo/work.zip"], ["bo: the folder has no program; unpack work.zip"]],
  [["bo.ZIP"], ["bo.ZIP: it is an archive; unpack it"]],
  [["bo/a.hwp", "bo/img/a.png"], ["bo: the folder has no program, only a.hwp"]],
  [["bo/.main.py"], ["bo: the folder has no program, only .main.py"]],
  [["bo/a.js", "bo/data/in.txt", "bo/a.zip"], ["bo/a.js"]],
  [["bo/src/app/Main.java", "bo/bin/Main.class"], ["bo/src/app/Main.java"]],
  [
    ["b/cy/a.js", "b/di/"],
    ["b/cy/a.js", "b/di: the folder is empty"],
  ],
  [
    ["b/list.xlsx", "b/cy/", "b/di/"],
    ["b/cy: the folder is empty", "b/di: the folder is empty"],
  ],
  [["README.md", ".git/", "__MACOSX/bo/"], []],
])("a class with %j has the rows %j", (paths, rows) => {
  expect(rowsIn(classOf("ann.js", ...paths))).toEqual(["ann.js", ...rows]);
});

test("an empty folder among those that are named does not stop the rest", () => {
  const folder = classOf("ann/a.js", "bo/");
  expect(rowsIn(folder, ["ann", "bo"])).toEqual(["ann/a.js", "bo: the folder is empty"]);
});

test("the teacher's own folders get no row", () => {
  const folder = classOf("ann.js", "exam/exam.mjs", "found/class/ann.js/");
  writeFileSync(join(folder, "found/class/ann.js/route.html"), signed("<p>", {}));
  expect(rowsIn(folder, ["."], ["exam/exam.mjs"])).toEqual(["ann.js"]);
});

// Other systems refuse such a name.
test.runIf(process.platform === "linux")("a name in CP949 gets a row that can be read", () => {
  const cwd = classOf("ann.js", "bo/", "cy/");
  const named = (before, after) =>
    Buffer.concat([Buffer.from(join(cwd, before)), Buffer.of(0xb1, 0xe8), Buffer.from(after)]);
  mkdirSync(named("/", ""));
  writeFileSync(named("/", "/a.js"), "0");
  writeFileSync(named("cy/", ".js"), "0");
  const args = ["judge", "mirror", ".", "--csv", "--input", "-"];
  const { status, stdout } = gridwalk(args, { cwd, input: "3\n#!.\n!!.\n*#.\n" });
  expect(status).toBe(2);
  expect(stdout.split("\r\n").slice(2)).toEqual([
    "bo,none,,,,,the folder is empty",
    expect.stringMatching(/^cy\/김\.js,none,,,,,"the name is not in UTF-8/),
    expect.stringMatching(/^김,none,,,,,"the name is not in UTF-8/),
    "",
  ]);
});

function sheetOver(content, force = true) {
  const path = join(scratchFolder(), "a.csv");
  writeFileSync(path, content);
  return { path, open: () => new SheetFile(path, { force }, []) };
}

test.each([
  ["an empty file", ""],
  ["a sheet", `${CSV_SHEET.heading()}a.py,AC\r\n`],
  ["a sheet that a spreadsheet saved", '"path";"verdict";"mistake"\n'],
  ["a sheet that PowerShell saved", Buffer.from(CSV_SHEET.heading(), "utf16le")],
])("--force --sheet replaces %s", (_, content) => {
  const { path, open } = sheetOver(content);
  open().save();
  expect(readFileSync(path, "utf8")).toBe(CSV_SHEET.heading());
});

test.each(["print(1)\n", "path, verdict = 1, 2\n", "name,score\nann,9\n", "PK\x03\x04\0"])(
  "--sheet never replaces %j, and does not advise --force",
  (content) => {
    expect(sheetOver(content).open).toThrow("is not a sheet");
    expect(sheetOver(content, false).open).toThrow("is not a sheet");
  },
);

test("a file that is written while the class is judged is kept", () => {
  const { path, open } = sheetOver("");
  const sheet = open();
  writeFileSync(path, "mine");
  expect(() => sheet.save()).toThrow("is not a sheet");
});
