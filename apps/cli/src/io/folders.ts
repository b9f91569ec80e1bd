import { existsSync, mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { systemCode } from "./system-error.js";

/** The path itself if it exists, or else the nearest folder above it that does. */
export function nearestExisting(path: string): string {
  let nearest = resolve(path);
  while (!existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
  return nearest;
}

/**
 * Makes a folder, and those above it. Node's recursive `mkdir` tries for ever where the parent
 * exists and the system still says that it does not, as under /proc.
 */
export function makeFolder(path: string): void {
  const folder = resolve(path);
  if (folder === nearestExisting(folder)) return;
  makeFolder(dirname(folder));
  try {
    mkdirSync(folder);
  } catch (error) {
    const code = systemCode(error);
    if (code === "ENOENT") throw new Error("no folder can be made there");
    // Another process may have made it in the meantime.
    if (code !== "EEXIST" || !existsSync(folder)) throw error;
  }
}
