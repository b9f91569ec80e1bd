import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { Lab } from "../lab.js";
import type { Rows } from "../table.js";

const ROOT = join(import.meta.dirname, "../../../..");

/**
 * How long the site takes in Chromium, from Judge to the report, with the runtime loaded and no
 * suite in its cache. The site drives the browser, since only it installs the means.
 */
export function* site({ settings }: Lab): Rows {
  const node = (script: string, word: string): string =>
    execFileSync(process.execPath, [join(ROOT, script), word], { encoding: "utf8" });
  node("scripts/turbo.mjs", "site:build");
  yield ["problem", "language", "verdict", "measured      ", "aim"];
  yield* JSON.parse(node("apps/web/slow/speed.mjs", `${settings.runs}`));
}
