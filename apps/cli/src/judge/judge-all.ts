import { escapeControls, escapeLines, Failure, type Translated } from "@gridwalk/problem";
import { assess, placedSentenceOf, REPORT_WORDS, type Report } from "@gridwalk/report";
import { prepare, Workspace } from "@gridwalk/runner";
import { print } from "../io/output.js";
import { report as reportFailure } from "../io/report.js";
import { readSource } from "../io/source.js";
import { coloursFor, widthOf } from "../io/terminal.js";
import { openProblem } from "../problems/open.js";
import { CSV_SHEET } from "./csv.js";
import { filesOf } from "./files.js";
import type { Flags } from "./flags.js";
import { jsonSheet } from "./json.js";
import { NoProgram } from "./no-program.js";
import { OutFolder } from "./out.js";
import { byName, isClass, type Row, rowsFor } from "./programs.js";
import { Progress } from "./progress.js";
import { repeatCommand } from "./repeat.js";
import { asText } from "./report-text.js";
import type { Round } from "./round.js";
import type { SavedFiles } from "./saved.js";
import { hasSecrets } from "./secrets.js";
import { type Settings, settingsOf } from "./settings.js";
import type { Sheet } from "./sheet.js";
import { SheetFile } from "./sheet-file.js";
import type { Subject } from "./subject.js";
import { Table } from "./table.js";

/** Judges each program in turn, and prints its result as soon as it is known. */
export async function judgeAll(
  word: string,
  sources: string[],
  flags: Flags,
  round?: Round,
): Promise<void> {
  const language = flags.lang;
  const opened = await openProblem(word);
  const rows = rowsOf(sources, flags, opened.argument);
  const names = rows.flatMap(({ name, lack }) => (lack ? [] : name));
  const many = isClass(sources);
  const out = flags.out === undefined ? undefined : new OutFolder(flags.out, flags, names, sources);
  const file =
    flags.sheet === undefined
      ? undefined
      : new SheetFile(flags.sheet, flags, [...names, ...(opened.entry ? [] : [word])]);
  const settings = await settingsOf(opened, flags, {
    isClass: many,
    inputIsSaved: out?.holdsInput ?? false,
    recheck: round?.recheckFor(opened.problem, language),
  });
  const sheet = sheetOf(rows, flags, many);
  // The table holds each warning and reason, and on a terminal they would come between its rows.
  const quiet = sheet instanceof Table && process.stdout.isTTY && process.stderr.isTTY;
  const warn = (text: string): void => {
    const label = coloursFor(process.stderr).yellow(REPORT_WORDS[language].warning);
    if (!quiet) process.stderr.write(`${label} ${escapeLines(text)}\n`);
  };

  if (sheet) print(sheet.heading());
  for (const { name, lack } of rows) {
    const subject = {
      ...opened,
      name,
      language,
      isForStudent: many || hasSecrets(opened),
      repeat: repeatCommand(opened.argument, name, flags),
    };
    try {
      if (lack) throw new NoProgram(name, lack);
      const report = await judgeOne(subject, settings, flags);
      endWith(report.verdict === "AC" ? 0 : 1);
      round?.tell(report);
      const saved =
        out && trySaving(out, name, await filesOf(subject, report, (text) => warn(text[language])));
      // One document stands for one program, and it must agree with the exit code.
      if (saved instanceof Failure && flags.json) throw saved;
      const screen = { colours: coloursFor(process.stdout), width: widthOf(process.stdout), flags };
      print(sheet ? sheet.row(subject, report) : await asText(subject, report, screen));
      file?.add(CSV_SHEET.row(subject, report));
      for (const note of report.warnings) warn(placedSentenceOf(note, name, language));
      if (saved instanceof Failure) endWith(reportFailure(saved, false));
      else if (saved && report.counterexample && !many) {
        const line: Translated = { en: `Saved in ${saved}`, ko: `저장한 폴더: ${saved}` };
        process.stderr.write(`${escapeControls(line[language])}\n`);
      }
    } catch (error) {
      // One program that cannot be run must not cost a class its other verdicts. A fault in the
      // problem file does: the suite stops short at it.
      const isOwn = error instanceof Failure && error.code !== "bad-problem";
      if (!(many || flags.csv || file) || !isOwn) throw error;
      endWith(quiet ? 2 : reportFailure(error, false));
      if (sheet) print(sheet.refusal(subject, error));
      file?.add(CSV_SHEET.refusal(subject, error));
    }
  }
  if (sheet) print(sheet.totals());
  file?.save();
}

/** The folder, or why the files are not in it. That must not cost the user the verdict. */
function trySaving(out: OutFolder, name: string, files: SavedFiles): string | Failure {
  try {
    return out.update(name, files);
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}

/** A row for each program, or for the one command. */
function rowsOf(sources: readonly string[], flags: Flags, problem: string): Row[] {
  const { run, out, csv, sheet } = flags;
  if (run?.trim() && sources.length === 0) return [{ name: run }];
  if (run !== undefined || sources.length === 0) {
    throw new Failure("usage", {
      en: "name the source files to judge, or give --run a command; not both",
      ko: "채점할 소스 파일을 주거나 --run에 명령을 주세요. 둘 중 하나만 줘야 합니다",
    });
  }
  const rows = rowsFor(
    sources,
    [problem, out, sheet].flatMap((path) => path ?? []),
  );
  return csv || sheet ? rows.sort(byName) : rows;
}

function sheetOf(rows: readonly Row[], flags: Flags, many: boolean): Sheet | undefined {
  if (flags.json) return jsonSheet(flags.seed);
  if (flags.csv) return CSV_SHEET;
  const names = rows.map(({ name }) => name);
  return many ? new Table(names, coloursFor(process.stdout), flags.lang) : undefined;
}

async function judgeOne({ name }: Subject, settings: Settings, flags: Flags): Promise<Report> {
  const submission = flags.run === undefined ? { source: readSource(name) } : { command: name };
  const workspace = new Workspace();
  const progress = new Progress(name);
  const entrant = { name, build: () => prepare(workspace, submission, settings) };
  try {
    return await assess(entrant, settings, (doing) => progress.show(doing[flags.lang]));
  } finally {
    progress.end();
    workspace.close();
  }
}

function endWith(code: number): void {
  process.exitCode = Math.max(Number(process.exitCode ?? 0), code);
}
