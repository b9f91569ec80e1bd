import { existsSync } from "node:fs";
import { textOfLine } from "@gridwalk/grid-core/internal";
import { escapeControls, Failure } from "@gridwalk/problem";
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
    if (path === "") throw new Failure("usage", "--sheet needs the name of a file");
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
    process.stderr.write(`Saved ${escapeControls(this.#path)}\n`);
  }

  /** With its name left out, as in `--sheet class/*.py`, the sheet would replace a program. */
  #check(): void {
    const path = this.#path;
    checkSavable([path], { ...this.#options, force: true });
    if (!existsSync(path) || isEmptyOrSheet(path)) return;
    const cause = `${path} is not a sheet, so --sheet will not replace it`;
    throw new Failure("exists", `${cause}. Give the sheet its own name, as in --sheet grades.csv`);
  }
}

function isEmptyOrSheet(path: string): boolean {
  const source = readSource(path);
  return (
    source.bytes.length === 0 || HEADING.test(locating(source, () => textOfLine(source.bytes, 1)))
  );
}
