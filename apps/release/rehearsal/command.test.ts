import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import manifest from "../../cli/package.json" with { type: "json" };
import { ROOT } from "../../cli/test/command.js";
import { copyOfCheckout, emptyProject, newFolder, pack, run, tool } from "./outside.js";

const gitUrl = () => `git+${pathToFileURL(copyOfCheckout())}`;

function installLocally(source) {
  const project = emptyProject();
  run(project, ["npm", "install", source]);
  const installed = readdirSync(join(project, "node_modules")).filter(
    (name) => !name.startsWith("."),
  );
  expect(installed).toHaveLength(1);
  return join(project, "node_modules", ".bin", "gridwalk");
}

function installGlobally(source) {
  const prefix = newFolder();
  run(prefix, ["npm", "install", "--global", "--prefix", prefix, source]);
  return join(prefix, "bin", "gridwalk");
}

test.each([
  ["from its tarball", () => installLocally(pack("apps", "cli"))],
  ["from git", () => installLocally(gitUrl())],
  ["from git, globally", () => installGlobally(gitUrl())],
])("every command works when installed %s", { timeout: 900_000 }, (_, install) => {
  const program = install();
  const cwd = newFolder();
  const gridwalk = (line, options) => run(cwd, [program, ...line.split(" ")], options);
  const input = gridwalk("generate mirror --seed 7");

  expect(gridwalk("--version")).toBe(`${manifest.version}\n`);
  gridwalk("validate mirror", { input });
  expect(gridwalk("solve", { input })).toMatch(/^\d+\n$/);
  gridwalk("explain --out x.html", { input });
  expect(readFileSync(join(cwd, "x.html"), "utf8")).toContain("<script");
  gridwalk("export mirror --out package");
  const [wrong] = readdirSync(join(cwd, "package", "submissions", "wrong_answer")).filter((name) =>
    name.endsWith(".cpp"),
  );
  const verdict = gridwalk(
    `judge mirror package/submissions/wrong_answer/${wrong} --json --out found`,
    { status: 1 },
  );
  expect(JSON.parse(verdict).verdict).toBe("WA");
  expect(readdirSync(join(cwd, "found"))).toContainEqual(expect.stringMatching(/\.html$/));
});

test("the tarball is clean by publint, and keeps the licences of what it bundles", () => {
  const tarball = pack("apps", "cli");
  expect(run(ROOT, [tool("publint"), tarball, "--strict"])).toContain("All good");
  const licences = run(ROOT, ["tar", "-xzOf", tarball, "package/dist/THIRD-PARTY-LICENSES.txt"]);
  for (const name of ["commander", "picocolors", "string-width"])
    expect(licences).toContain(`# ${name} `);
});

test("on a fresh clone, npm start sets itself up and prints nothing but the answer", () => {
  const input = "3\n#!.\n!!.\n*#.\n";
  expect(run(copyOfCheckout(), ["npm", "start", "--", "solve"], { input })).toBe("1\n");
});
