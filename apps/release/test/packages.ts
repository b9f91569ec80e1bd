import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../cli/test/command.js";

export const LIBRARIES = readdirSync(join(ROOT, "packages"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !manifestOf(entry.name).private)
  .map(({ name }) => name);

export function manifestOf(name) {
  return JSON.parse(readFileSync(join(ROOT, "packages", name, "package.json"), "utf8"));
}

export const SOLVERS = LIBRARIES.filter((name) => name !== "grid-core");

/** Each `js` block of a Markdown file, with what its `// →` comments say that it prints. */
export function examplesIn(file) {
  return [...readFileSync(file, "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => ({
    code,
    output: [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => `${line}\n`).join(""),
  }));
}
