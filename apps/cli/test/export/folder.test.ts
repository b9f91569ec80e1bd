import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { saveFolder } from "../../src/export/folder.js";
import { scratchFolder } from "../command.js";
import { contents } from "./exported.js";
import releasedList from "./released-file-list.txt?raw";

vi.mock("node:fs", { spy: true });
const real = await vi.importActual("node:fs");
afterEach(() => vi.resetAllMocks());

const OLD = new Map([
  ["problem.yaml", "old\n"],
  ["data/secret/old.in", "old\n"],
]);
const NEW = new Map([
  ["problem.yaml", "new\n"],
  ["data/secret/new.in", "new\n"],
]);
const SAVED = { ...Object.fromEntries(NEW), "gridwalk-export.txt": expect.any(String) };

function earlierExport() {
  const folder = join(scratchFolder(), "swim");
  saveFolder(folder, OLD, false);
  return folder;
}

test("an export goes into a new folder at any depth, or an empty one", () => {
  for (const folder of [join(scratchFolder(), "a", "b"), scratchFolder()]) {
    saveFolder(folder, NEW, false);
    expect(contents(folder)).toEqual(SAVED);
  }
});

test("an earlier export is replaced only by force, and then whole", () => {
  const folder = earlierExport();
  expect(() => saveFolder(folder, NEW, false)).toThrow("add --force to replace it");
  saveFolder(folder, NEW, true);
  expect(contents(folder)).toEqual(SAVED);
});

test("force leaves alone a package that no export wrote", () => {
  const folder = scratchFolder();
  fs.writeFileSync(join(folder, "problem.yaml"), "mine\n");
  expect(() => saveFolder(folder, NEW, true)).toThrow("is not an earlier export");
  expect(contents(folder)).toEqual({ "problem.yaml": "mine\n" });
});

test("force leaves alone an export to which a file has been added", () => {
  const folder = earlierExport();
  fs.writeFileSync(join(folder, "data", "secret", "mine.in"), "mine\n");
  const before = contents(folder);
  expect(() => saveFolder(folder, NEW, true)).toThrow("holds data/secret/mine.in, which no export");
  expect(contents(folder)).toEqual(before);
});

test.each([...OLD.keys()])("force leaves alone an export whose %s has been edited", (path) => {
  const folder = earlierExport();
  fs.appendFileSync(join(folder, path), "mine\n");
  const before = contents(folder);
  expect(() => saveFolder(folder, NEW, true)).toThrow(`you have changed: ${path} in`);
  expect(contents(folder)).toEqual(before);
});

test("a file manager's own files, other line ends and a deleted file are no edits", () => {
  const [folder, empty] = [earlierExport(), scratchFolder()];
  for (const path of [".DS_Store", "data/.DS_Store", "Thumbs.db", "._problem.yaml"]) {
    fs.writeFileSync(join(folder, path), "");
  }
  fs.writeFileSync(join(folder, "problem.yaml"), "old\r\n");
  fs.rmSync(join(folder, "data", "secret", "old.in"));
  fs.writeFileSync(join(empty, ".DS_Store"), "");
  saveFolder(folder, NEW, true);
  saveFolder(empty, NEW, false);
  expect([contents(folder), contents(empty)]).toEqual([SAVED, SAVED]);
});

/** The files that version 1.0.0 wrote for swim, with its own list of them. */
function releasedExport() {
  const folder = join(scratchFolder(), "swim");
  for (const path of releasedList.trimEnd().split("\n")) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), "old\n");
  }
  fs.writeFileSync(join(folder, "gridwalk-export.txt"), releasedList);
  return folder;
}

test("force replaces what the first release exported, and keeps its problem.yaml", () => {
  const folder = releasedExport();
  fs.writeFileSync(join(folder, "..", "notes.txt"), "mine\n");
  expect(saveFolder(folder, NEW, true).en).toContain(`kept as ${join(folder, "problem.yaml.bak")}`);
  // The next export leaves the backup where it is.
  expect(saveFolder(folder, OLD, true)).toBeUndefined();
  saveFolder(folder, NEW, true);
  const saved = Object.entries(SAVED).map(([path, text]) => [`swim/${path}`, text]);
  expect(contents(dirname(folder))).toEqual({
    ...Object.fromEntries(saved),
    "swim/problem.yaml.bak": "old\n",
    "notes.txt": "mine\n",
  });
});

test.each(["submissions/accepted/mine.cpp", "drafts/"])(
  "force leaves alone what the first release exported, once %s is added",
  (added) => {
    const folder = releasedExport();
    if (added.endsWith("/")) fs.mkdirSync(join(folder, added));
    else fs.writeFileSync(join(folder, added), "mine\n");
    const before = contents(folder);
    expect(() => saveFolder(folder, NEW, true)).toThrow(`holds ${added}, which no export wrote`);
    expect(contents(folder)).toEqual(before);
  },
);

test("a file is never taken for a folder", () => {
  const file = join(scratchFolder(), "notes");
  fs.writeFileSync(file, "mine\n");
  for (const folder of [file, join(file, "swim")]) {
    expect(() => saveFolder(folder, NEW, true)).toThrow(/is not a folder/);
  }
  expect(fs.readFileSync(file, "utf8")).toBe("mine\n");
});

test("a link to a folder stays a link", () => {
  const [folder, link] = [earlierExport(), join(scratchFolder(), "link")];
  fs.symlinkSync(folder, link, "junction");
  saveFolder(link, NEW, true);
  expect(contents(folder)).toEqual(SAVED);
});

function failCall(name, failing) {
  let count = 0;
  const { writeFileSync, renameSync } = fs;
  ({ writeFileSync, renameSync })[name].mockImplementation((...args) => {
    if (++count === failing) throw Object.assign(new Error(), { code: "ENOSPC" });
    return real[name](...args);
  });
}

test.each([
  ...[1, 2, 3].map((call) => ["writeFileSync", call]),
  ...[1, 2, 3].map((call) => ["renameSync", call]),
])("if %s fails at call %i, the earlier export is as it was", (name, call) => {
  const folder = earlierExport();
  const before = [fs.readdirSync(folder), contents(folder)];
  failCall(name, call);
  expect(() => saveFolder(folder, NEW, true)).toThrow("the disk is full");
  expect([fs.readdirSync(folder), contents(folder)]).toEqual(before);
});

test("a first export that fails leaves not even the folders above it", () => {
  const parent = scratchFolder();
  failCall("writeFileSync", 2);
  expect(() => saveFolder(join(parent, "a", "b"), NEW, false)).toThrow("the disk is full");
  expect(fs.readdirSync(parent)).toEqual([]);
});
