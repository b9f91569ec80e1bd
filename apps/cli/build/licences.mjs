import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The licence of every library that went into these bundles.
 * @param {import("esbuild").Metafile[]} bundles
 * @returns {string}
 */
export function licencesOf(bundles) {
  const folders = bundles
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []);
  const notices = [...new Set(folders)].map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    if (!file) throw new Error(`${name} has no licence file to ship`);
    return `# ${name} ${version}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
  });
  return notices.sort().join("\n\n");
}
