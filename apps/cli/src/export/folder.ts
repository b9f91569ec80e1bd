import { accessSync, constants, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { Failure, type Translated } from "@gridwalk/problem";
import { type NewFile, nearestExisting, save, writing } from "../io/save.js";
import { textIn } from "../io/stamp.js";
import { type Files, isScript } from "./files.js";
import {
  BACKUP,
  backupNote,
  checkUnedited,
  isClutter,
  MANIFEST,
  SETTINGS,
  withManifest,
} from "./manifest.js";

/** The paths of the files and empty folders under a folder. A link is listed, never followed. */
function pathsUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return [entry.name];
    const inside = pathsUnder(join(folder, entry.name));
    return (inside.length > 0 ? inside : [""]).map((path) => `${entry.name}/${path}`);
  });
}

/** Throws the Failure that `saveFolder` would throw now, and gives the backup that it would keep. */
export function checkFolder(folder: string, force: boolean): NewFile | undefined {
  return writing(folder, () => {
    const base = nearestExisting(folder);
    if (!statSync(base).isDirectory()) throw new Error(`${base} is not a folder`);
    accessSync(base, constants.W_OK);
    if (base !== resolve(folder) || readdirSync(base).every(isClutter)) return undefined;
    const refuse = (en: string, ko: string): never => {
      throw new Failure("exists", { en: `${folder} ${en}`, ko: `${folder}에 ${ko}` });
    };
    if (!existsSync(join(base, MANIFEST))) {
      refuse(
        "holds other files, and is not an earlier export; choose a new or empty folder",
        "다른 파일이 들어 있습니다. 새 폴더나 빈 폴더를 고르세요",
      );
    }
    const paths = pathsUnder(base).filter((path) => path !== BACKUP);
    const isChecked = checkUnedited({ name: folder, paths, read: (path) => textIn(base, path) });
    if (!force)
      refuse(
        "holds an earlier export; add --force to replace it",
        "전에 내보낸 것이 있습니다. 덮어쓰려면 --force를 붙이세요",
      );
    if (isChecked || !paths.includes(SETTINGS)) return undefined;
    if (existsSync(join(base, BACKUP)))
      refuse(
        `holds ${BACKUP}, which no export wrote; move it`,
        `내보낸 적 없는 ${BACKUP} 파일이 있습니다. 다른 곳으로 옮기세요`,
      );
    return { path: join(folder, BACKUP), content: readFileSync(join(base, SETTINGS)) };
  });
}

/**
 * A folder that is already there stays, since a shell may be in it, and only its contents change.
 * Gives what to tell the user.
 */
export function saveFolder(folder: string, files: Files, force: boolean): Translated | undefined {
  const backup = checkFolder(folder, force);
  const fresh = [...withManifest(files)].map(([path, content]) => ({
    path: join(folder, path),
    content,
    isExecutable: isScript(content),
  }));
  const old = existsSync(folder) ? readdirSync(folder).filter((name) => name !== BACKUP) : [];
  save(backup ? [...fresh, backup] : fresh, { remove: old.map((name) => join(folder, name)) });
  return backup && backupNote(backup.path);
}
