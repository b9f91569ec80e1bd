import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LIBRARIES } from "../test/packages.js";
import { commitAll, copyOfCheckout, emptyProject, newFolder, run, tool } from "./outside.js";

const FOLDERS = {
  gridwalk: "apps/cli",
  ...Object.fromEntries(LIBRARIES.map((name) => [`@gridwalk/${name}`, `packages/${name}`])),
};

/** Starts a registry on loopback, and gives the environment that sends npm and pnpm there alone. */
async function startRegistry() {
  const folder = newFolder();
  const server = fork(join(import.meta.dirname, "registry.mjs"), [folder], { execArgv: [] });
  onTestFinished(() => server.kill());
  const [port] = await once(server, "message");
  const registry = `http://127.0.0.1:${port}/`;
  const npmrc = join(folder, "npmrc");
  writeFileSync(npmrc, `registry=${registry}\n//127.0.0.1:${port}/:_authToken=rehearsal\n`);
  return {
    npm_config_registry: registry,
    npm_config_userconfig: npmrc,
    npm_config_cache: newFolder(),
  };
}

function versionsIn(copy) {
  const read = (folder) =>
    JSON.parse(readFileSync(join(copy, folder, "package.json"), "utf8")).version;
  return Object.fromEntries(Object.entries(FOLDERS).map(([name, folder]) => [name, read(folder)]));
}

/** Adds a changeset and versions. Gives the names of the packages whose version changed. */
function change(copy, name, bump) {
  const before = versionsIn(copy);
  writeFileSync(
    join(copy, ".changeset", "rehearsal.md"),
    `---\n"${name}": ${bump}\n---\n\nRehearse.\n`,
  );
  commitAll(copy);
  run(copy, [tool("pnpm"), "changeset", "version"]);
  commitAll(copy);
  return Object.keys(FOLDERS).filter((each) => versionsIn(copy)[each] !== before[each]);
}

test("a release goes from a changeset to a solver that a stranger installs", {
  timeout: 900_000,
}, async () => {
  const copy = copyOfCheckout();
  // Changes that wait for the next real release would blur what this one bumps.
  for (const file of readdirSync(join(copy, ".changeset"))) {
    if (file.endsWith(".md")) rmSync(join(copy, ".changeset", file));
  }
  run(copy, [tool("pnpm"), "install", "--frozen-lockfile", "--prefer-offline"]);

  expect(change(copy, "@gridwalk/grid-core", "patch")).toEqual(Object.keys(FOLDERS));
  expect(change(copy, "@gridwalk/mirror", "minor")).toEqual(["gridwalk", "@gridwalk/mirror"]);
  const env = await startRegistry();
  run(copy, [tool("pnpm"), "release"], { env });

  const versions = versionsIn(copy);
  const project = emptyProject();
  run(project, ["npm", "install", "@gridwalk/mirror", "gridwalk"], { env });
  const installed = JSON.parse(run(project, ["npm", "query", "*"])).filter(
    ({ location }) => location,
  );
  expect(installed.map(({ name, version }) => [name, version]).sort()).toEqual(
    ["@gridwalk/grid-core", "@gridwalk/mirror", "gridwalk"].map((name) => [name, versions[name]]),
  );
  const code = `const { fromRows, solve } = require("@gridwalk/mirror"); solve(fromRows(["#!", ".#"]))`;
  expect(run(project, [process.execPath, "--print", code])).toBe("1\n");
  expect(run(project, ["node_modules/.bin/gridwalk", "--version"])).toBe(`${versions.gridwalk}\n`);
});
