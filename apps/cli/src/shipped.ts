import { join } from "node:path";

/**
 * Where a file that ships with the command is: an asset, or a bundled browser script.
 * Paths start from src, whose layout the build keeps for these files.
 */
export function shippedPath(...parts: string[]): string {
  return join(import.meta.dirname, ...parts);
}
