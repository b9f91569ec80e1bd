import { escapeControls, Failure, type Translated } from "@gridwalk/problem";
import { stampOf } from "../io/stamp.js";
import type { Files } from "./files.js";

/** Lists a package's files with their stamps. verifyproblem refuses a hidden name. */
export const MANIFEST = "gridwalk-export.txt";

/** The file that a teacher is asked to edit, and the name of a copy that is kept of it. */
export const [SETTINGS, BACKUP] = ["problem.yaml", "problem.yaml.bak"];

const STAMP = /=[\da-f]{16}$/;

/** What macOS and Windows leave in a folder that was only looked at, or in a zip. */
const CLUTTER = /(^|\/)(\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini|__MACOSX\/.*)$/;

/** A package that is to be replaced. An empty folder's path ends with "/". */
export interface Earlier {
  readonly name: string;
  readonly paths: readonly string[];
  read(path: string): string | undefined;
}

export function isClutter(path: string): boolean {
  return CLUTTER.test(path);
}

export function withManifest(files: Files): Files {
  const lines = [...files].map(([path, text]) => `${lineOf(path, text)}\n`);
  return new Map([...files, [MANIFEST, lines.join("")]]);
}

/**
 * Throws if the package holds any work of the user's. Gives false if edits cannot be told, because
 * its manifest, from release 1.1 or before, has no stamps.
 */
export function checkUnedited({ name, paths, read }: Earlier): boolean {
  const lines = (read(MANIFEST) ?? "").split(/\r?\n/);
  const hasStamps = lines.some((line) => STAMP.test(line));
  const listed = lines.map((line) => line.replace(STAMP, ""));
  const isOurs = (path: string): boolean =>
    listed.some((each) => (path.endsWith("/") ? each.startsWith(path) : each === path));
  const held = paths.filter((path) => path !== MANIFEST && !isClutter(path));
  const added = held.find((path) => !isOurs(path));
  if (added) {
    const advice = "move it, or export to another place";
    throw new Failure("exists", {
      en: `${name} holds ${added}, which no export wrote; ${advice}`,
      ko: `${name}에 내보낸 적 없는 ${added} 파일이 있습니다. 그 파일을 옮기거나 다른 곳으로 내보내세요`,
    });
  }
  if (!hasStamps) return false;
  const edited = held.filter((path) => {
    const text = read(path);
    return !path.endsWith("/") && (text === undefined || !lines.includes(lineOf(path, text)));
  });
  if (edited.length === 0) return true;
  const cause = `--force does not replace a file that you have changed: ${edited.join(", ")} in ${name}`;
  const advice = "Nothing was saved. Move or delete your file, or export to another place.";
  throw new Failure("exists", {
    en: `${cause}\n${advice}`,
    ko: `직접 고친 파일은 --force로도 덮어쓰지 않습니다: ${name}의 ${edited.join(", ")}\n아무것도 저장하지 않았습니다. 그 파일을 옮기거나 지우거나, 다른 곳으로 내보내세요.`,
  });
}

export function backupNote(path: string): Translated {
  return {
    en: `An earlier release made the export that was replaced, so your edits to it could not be seen.
Its ${SETTINGS} is kept as ${escapeControls(path)}.`,
    ko: `덮어쓴 것은 이전 버전이 내보낸 것이어서, 고친 곳이 있는지 알 수 없었습니다.
그 ${SETTINGS} 파일은 ${escapeControls(path)}에 남겨 두었습니다.`,
  };
}

/** Git on Windows changes the line ends, and that is no edit. */
function lineOf(path: string, text: string): string {
  return stampOf(path, text.replaceAll("\r\n", "\n"));
}
