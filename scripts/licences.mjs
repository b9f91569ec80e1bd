import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The licence of every library that one of these bundled files belongs to.
 * @param {string[]} paths
 * @returns {string}
 */
export function licencesOf(paths) {
  // A bundler's own modules have a NUL or a prefix in their names.
  const folders = paths.flatMap(
    (path) => /^[^\0:]*(?::\/.*)?node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  return [...new Set([...new Set(folders)].map(noticeOf).sort())].join("\n\n");
}

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = file ? readFileSync(join(folder, file), "utf8").trim() : license;
  if (!text) throw new Error(`${name} has no licence to ship`);
  return `# ${name} ${version}\n\n${text}\n`;
}
