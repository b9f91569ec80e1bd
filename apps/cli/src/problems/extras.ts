import type { SuiteExtras } from "@gridwalk/cases";
import type { Opened } from "./open.js";

/** What a bundled problem adds to its suite. `judge` and `export` both ask here, and so agree. */
export async function suiteExtrasOf({ problem, entry }: Opened): Promise<SuiteExtras> {
  return { families: await entry?.families?.(), mistakes: await entry?.mistakes?.(problem) };
}
