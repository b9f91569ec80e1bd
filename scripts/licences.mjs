import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The licence of every library that one of these bundled files belongs to.
 * @param {string[]} paths
 * @param {{ mayLackFile?: boolean }} options If set, the name of a licence may stand in for its file.
 * @returns {string}
 */
export function licencesOf(paths, { mayLackFile = false } = {}) {
  // A bundler's own modules have a NUL or a prefix in their names.
  const folders = paths.flatMap(
    (path) => /^[^\0:]*(?::\/.*)?node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
  );
  const notices = [...new Set(folders)].map((folder) => noticeOf(folder, mayLackFile));
  return [...new Set(notices.sort())].join("\n\n");
}

/**
 * @param {string} folder
 * @param {boolean} mayLackFile
 */
function noticeOf(folder, mayLackFile) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  const text = file ? readFileSync(join(folder, file), "utf8").trim() : mayLackFile && license;
  if (!text) throw new Error(`${name} has no licence file to ship`);
  return `# ${name} ${version}\n\n${text}\n`;
}
