import { existsSync } from "node:fs";
import { textOfLine } from "@gridwalk/grid-core/internal";
import { Failure } from "@gridwalk/problem";
import { tell } from "../io/language.js";
import { checkSavable, type SaveOptions, save } from "../io/save.js";
import { locating, readSource } from "../io/source.js";
import { CSV_SHEET } from "./csv.js";
import type { Flags } from "./flags.js";

/** How a sheet begins, even after a spreadsheet has saved it again. */
const HEADING = /^"?path"?[,;\t]"?verdict"?[,;\t]/;

/** The file given to `--sheet`. No shell comes between, which might change its encoding. */
export class SheetFile {
  readonly #path: string;
  readonly #options: SaveOptions;
  #content = CSV_SHEET.heading();

  /** Throws, before any work is done, if the file could not be saved. `read` are never replaced. */
  constructor(path: string, { force, input = "-" }: Flags, read: readonly string[]) {
    if (path === "")
      throw new Failure("usage", {
        en: "--sheet needs the name of a file",
        ko: "--sheet에는 파일 이름이 필요합니다",
      });
    this.#path = path;
    this.#options = { force, inputs: [...read, input === "-" ? 0 : input] };
    this.#check();
    checkSavable([path], this.#options);
  }

  add(row: string): void {
    this.#content += row;
  }

  save(): void {
    this.#check();
    save([{ path: this.#path, content: this.#content }], this.#options);
    tell({ en: `Saved ${this.#path}`, ko: `저장한 파일: ${this.#path}` });
  }

  /** With its name left out, as in `--sheet class/*.py`, the sheet would replace a program. */
  #check(): void {
    const path = this.#path;
    checkSavable([path], { ...this.#options, force: true });
    if (!existsSync(path) || isEmptyOrSheet(path)) return;
    const cause = `${path} is not a sheet, so --sheet will not replace it`;
    throw new Failure("exists", {
      en: `${cause}. Give the sheet its own name, as in --sheet grades.csv`,
      ko: `${path} 파일은 성적표가 아니어서 덮어쓰지 않습니다. --sheet grades.csv처럼 성적표의 이름을 따로 주세요`,
    });
  }
}

function isEmptyOrSheet(path: string): boolean {
  const source = readSource(path);
  return (
    source.bytes.length === 0 || HEADING.test(locating(source, () => textOfLine(source.bytes, 1)))
  );
}
