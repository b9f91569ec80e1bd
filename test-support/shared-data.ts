import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

const DATA = join(import.meta.dirname, "..", "..", "shared", "data");

export const hasSharedData = existsSync(DATA);

/** The public inputs in one folder of the data kept beside the checkout. None, if it is absent. */
export function sharedInputs(folder, ending = ".in") {
  if (!hasSharedData) {
    console.warn(`Skipping the public ${folder} inputs, which are not beside this checkout.`);
    return [];
  }
  const names = readdirSync(join(DATA, folder)).filter((name) => name.endsWith(ending));
  return names.map((name) => join(DATA, folder, name));
}
