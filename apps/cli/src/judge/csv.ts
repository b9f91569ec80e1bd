import { escapeControls } from "@gridwalk/problem";
import { sentenceOf } from "@gridwalk/report";
import { stringify } from "csv-stringify/sync";
import { firstError, noteInRow, reasonOf, type Sheet } from "./sheet.js";

const COLUMNS = ["path", "verdict", "mistake", "seconds", "megabytes", "warnings", "reason"];

/** Excel takes a file for UTF-8 only if it begins with this. */
const BYTE_ORDER_MARK = "\ufeff";

export const CSV_SHEET: Sheet = {
  heading: () => BYTE_ORDER_MARK + record(COLUMNS),
  row(subject, report) {
    const { verdict, mistake, peak, warnings } = report;
    return record([
      subject.name,
      verdict,
      mistake?.id ?? "",
      verdict === "CE" ? "" : peak.seconds.toFixed(2),
      peak.megabytes === null ? "" : `${Math.ceil(peak.megabytes)}`,
      warnings
        .map((warning) => noteInRow(subject, warning, sentenceOf(warning, subject.language)))
        .join("  "),
      firstError(subject, report),
    ]);
  },
  refusal: (subject, failure) =>
    record([subject.name, "none", "", "", "", "", reasonOf(subject, failure)]),
  totals: () => "",
};

function record(cells: readonly string[]): string {
  // macOS keeps a Korean file name as separate letters, which Excel would show apart.
  const texts = cells.map((cell) => escapeControls(cell).normalize("NFC"));
  return stringify([texts], {
    escape_formulas: true,
    quoted_match: ";",
    record_delimiter: "windows",
  });
}
