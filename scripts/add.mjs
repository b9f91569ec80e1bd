// Adds packages of this clone to the project in the current folder, with no registry:
//   node path/to/gridwalk/scripts/add.mjs mirror
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { install, root, tool } from "./workspace.mjs";

/** @param {string} folder */
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** The folder of each published package, by its name without the scope. */
const folders = new Map(
  ["packages", "apps"]
    .flatMap((group) => readdirSync(join(root, group)).map((name) => join(root, group, name)))
    .filter((folder) => existsSync(join(folder, "package.json")) && !manifestIn(folder).private)
    .map((folder) => [manifestIn(folder).name.replace("@gridwalk/", ""), folder]),
);

const names = process.argv.slice(2).map((name) => name.replace("@gridwalk/", ""));
if (names.length === 0 || !names.every((name) => folders.has(name))) {
  stop(`Name one or more of: ${[...folders.keys()].join(", ")}.`);
}
if (!existsSync("package.json") || resolve(".") === resolve(root)) {
  stop('Run this in your own project, beside its package.json. "npm init -y" makes one.');
}

install(names.includes("gridwalk") ? "command" : "solvers");
mkdirSync("vendor", { recursive: true });
// The command has the core bundled, and a solver needs it beside itself.
const needed = new Set(names.flatMap((name) => (name === "gridwalk" ? name : ["grid-core", name])));
const tarballs = [...needed].map(buildAndPack);
// Through a shell, because npm is a batch file on Windows.
check(spawnSync(`npm install ${tarballs.join(" ")}`, { shell: true, stdio: "inherit" }));

/**
 * Packs into the project's vendor folder, which keeps the project whole without this clone.
 * @param {string} name
 */
function buildAndPack(name) {
  const folder = folders.get(name);
  const { name: fullName, version } = manifestIn(folder ?? root);
  const tarball = `./vendor/${fullName.replace("@", "").replace("/", "-")}-${version}.tgz`;
  const pnpm = (/** @type {string[]} */ ...args) =>
    check(tool(["pnpm", "bin", "pnpm.cjs"], args, { cwd: folder, stdio: ["ignore", "ignore", 2] }));
  pnpm("run", "build");
  pnpm("pack", "--out", resolve(tarball));
  return tarball;
}

/** @param {{ status: number | null }} result */
function check({ status }) {
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} message */
function stop(message) {
  process.stderr.write(`${message}\n`);
  process.exit(2);
}
