import { mkdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { emptyProject, PATH, run } from "./outside.js";

/** npm 12 needs a newer Node than gridwalk does. GRIDWALK_NEW_NODE may name one. */
const NEW_NODE =
  process.env.GRIDWALK_NEW_NODE ??
  (Number.parseInt(process.versions.node, 10) >= 24 ? process.execPath : undefined);

export function canRunNpm(major) {
  if (major < 12 || NEW_NODE) return true;
  console.warn(`Skipping npm ${major}: run this on Node 24, or set GRIDWALK_NEW_NODE to its path.`);
  return false;
}

const installed = new Map();

/** The environment in which `npm` is of this major version, on a Node that it supports. */
export function withNpm(major) {
  if (!installed.has(major)) {
    const project = emptyProject();
    run(project, ["npm", "install", `npm@${major}`]);
    mkdirSync(join(project, "bin"));
    symlinkSync(major < 12 ? process.execPath : NEW_NODE, join(project, "bin", "node"));
    const folders = [join(project, "bin"), join(project, "node_modules", ".bin"), PATH];
    const env = { PATH: folders.join(delimiter) };
    const version = run(project, ["npm", "--version"], { env });
    if (!version.startsWith(`${major}.`)) throw new Error(`wanted npm ${major}, got ${version}`);
    installed.set(major, env);
  }
  return installed.get(major);
}
