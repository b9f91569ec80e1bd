import { extname } from "node:path";
import { Failure, inEachLanguage, type Translated } from "@gridwalk/problem";

const ARCHIVES = [".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".egg", ".alz"];
const MOST_NAMED = 3;

/** Something that a student handed in, and that gives no program to judge. */
export class NoProgram extends Failure {
  /** The message without the path, for a row. */
  readonly reason: Translated;

  constructor(name: string, reason: Translated) {
    super(
      "cannot-run",
      inEachLanguage((language) => `${name}: ${reason[language]}`),
    );
    this.reason = reason;
  }
}

export function isArchive(name: string): boolean {
  return ARCHIVES.includes(extname(name).toLowerCase());
}

export const NOT_UTF8: Translated = {
  en: "the name is not in UTF-8; rename it, or unpack its zip with the names read as CP949",
  ko: "이름이 UTF-8이 아닙니다. 이름을 바꾸거나, 파일 이름 인코딩을 CP949로 지정해 압축을 다시 푸세요",
};

export const PACKED: Translated = {
  en: "it is an archive; unpack it",
  ko: "압축 파일입니다. 압축을 풀어 주세요",
};

export function unreadable(cause: Translated): Translated {
  return { en: `it cannot be read: ${cause.en}`, ko: `읽을 수 없습니다: ${cause.ko}` };
}

/** Why a folder with these files, and no others, has no program. */
export function holdsOnly(files: readonly string[]): Translated {
  if (files.length === 0) return { en: "the folder is empty", ko: "폴더가 비어 있습니다" };
  const archive = files.find(isArchive);
  if (archive) {
    return {
      en: `the folder has no program; unpack ${archive}`,
      ko: `폴더에 프로그램이 없습니다. ${archive}의 압축을 풀어 주세요`,
    };
  }
  const names = files.slice(0, MOST_NAMED).join(", ") + (files.length > MOST_NAMED ? ", …" : "");
  return {
    en: `the folder has no program, only ${names}`,
    ko: `폴더에 프로그램은 없고 ${names} 파일만 있습니다`,
  };
}
