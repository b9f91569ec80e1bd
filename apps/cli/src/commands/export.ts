import { basename, dirname, resolve } from "node:path";
import {
  counted,
  escapeControls,
  Failure,
  type Language,
  type Translated,
} from "@gridwalk/problem";
import { type Command, Option } from "commander";
import type { Export, Files } from "../export/files.js";
import { checkFolder, saveFolder } from "../export/folder.js";
import { buildFps } from "../export/fps/fps.js";
import { JUDGES } from "../export/fps/judges.js";
import { backupNote } from "../export/manifest.js";
import { buildPackage } from "../export/package.js";
import { checkZip, zipOf } from "../export/zip.js";
import { tell } from "../io/language.js";
import { print } from "../io/output.js";
import { checkSavable, type SaveOptions, save } from "../io/save.js";
import { type Opened, openProblem, PROBLEM_HELP } from "../problems/open.js";
import { seconds, seedOption } from "./flags.js";

interface Flags {
  readonly out?: string;
  readonly zip?: string;
  readonly fps?: string;
  readonly for?: keyof typeof JUDGES;
  readonly timeLimit?: number;
  readonly seed: number;
  readonly lang: Language;
  readonly force?: boolean;
}

/** Where an export goes. */
interface Destination<Content> {
  readonly path: string;
  /** What to tell the user, if a judge would refuse the name. */
  readonly advice: Translated | undefined;
  /** Gives what to tell the user, if anything. */
  save(content: Content): Translated | undefined;
}

const EXAMPLES = `
Examples:
  gridwalk export mirror --out mirror
  gridwalk export keys --zip keys.zip
  gridwalk export swim --fps swim.xml --for hydro
  gridwalk export mine.mjs --out contest/mine --seed 2718 --force`;

export function define(command: Command): void {
  command
    .description("Write a problem, with its tests, for an online judge of your own.")
    .argument("<problem>", PROBLEM_HELP)
    .option("--out <DIR>", "write an ICPC package, as a new or empty folder")
    .addOption(
      new Option("--zip <FILE>", "write an ICPC package as a zip, for DOMjudge").conflicts("out"),
    )
    .addOption(
      new Option("--fps <FILE>", "write FPS XML, for the judge that --for names").conflicts([
        "out",
        "zip",
      ]),
    )
    .addOption(
      new Option("--for <JUDGE>", "the judge that will import the FPS file")
        .choices(Object.keys(JUDGES))
        .conflicts(["out", "zip"]),
    )
    .option(
      "--time-limit <SECONDS>",
      "the judge's time limit (default: worked out from the tests)",
      seconds(),
    )
    .addOption(seedOption())
    .option("--force", "replace an earlier export in that folder, or that file")
    .addHelpText("after", EXAMPLES)
    .action(exportProblem);
}

async function exportProblem(name: string, flags: Flags): Promise<void> {
  const { out, zip, fps, force = false } = flags;
  const opened = await openProblem(name);
  if (fps === undefined) {
    const destination = zip === undefined ? folderAt(out, force) : zipAt(zip, force, opened);
    return write(opened, () => buildPackage(opened, flags), destination, flags.lang);
  }
  if (flags.for === undefined) {
    const choices = "add --for hustoj, --for qingdaou or --for hydro";
    throw new Failure("usage", {
      en: `each judge needs an FPS file of its own: ${choices}`,
      ko: "FPS 파일은 저지마다 다릅니다. --for hustoj, --for qingdaou, --for hydro 중 하나를 붙이세요",
    });
  }
  const judge = JUDGES[flags.for];
  return write(opened, () => buildFps(opened, judge, flags), fpsAt(fps, force, opened), flags.lang);
}

async function write<Content>(
  { problem }: Opened,
  build: () => Promise<Export<Content>>,
  destination: Destination<Content>,
  language: Language,
): Promise<void> {
  if (process.stderr.isTTY)
    tell({
      en: "Building the tests; this takes some seconds.",
      ko: "테스트를 만드는 중입니다. 몇 초 걸립니다.",
    });
  const { content, testCount, timeLimit, table, notes } = await build();
  const kept = destination.save(content);
  const wrote = {
    en: `Wrote ${problem.name} with ${counted(testCount, "test")} to ${destination.path}`,
    ko: `${problem.name} 문제와 테스트 ${testCount}개를 ${destination.path}에 저장했습니다`,
  };
  const limit = {
    en: `The time limit is ${timeLimit.en}.`,
    ko: `시간 제한은 ${timeLimit.ko}입니다.`,
  };
  print(`${table && `${table}\n`}${limit[language]}\n${escapeControls(wrote[language])}\n`);
  for (const note of [...notes, kept, destination.advice]) {
    if (note) process.stderr.write(`${note[language]}\n`);
  }
}

/** Throws now what saving would throw later. */
function folderAt(path: string | undefined, force: boolean): Destination<Files> {
  if (path === undefined) {
    throw new Failure("usage", {
      en: "say where to write it: --out DIR, --zip FILE or --fps FILE",
      ko: "저장할 곳을 정해 주세요: --out DIR, --zip FILE, --fps FILE 중 하나",
    });
  }
  if (path === "")
    throw new Failure("usage", {
      en: "--out needs the name of a folder",
      ko: "--out에는 폴더 이름이 필요합니다",
    });
  checkFolder(path, force);
  const advice = /^[a-z0-9]+$/.test(basename(resolve(path)))
    ? undefined
    : {
        en: "Before you upload it, give the folder a name of only a-z and 0-9.",
        ko: "올리기 전에 폴더 이름을 영어 소문자와 숫자로만 바꾸세요.",
      };
  return { path, advice, save: (files) => saveFolder(path, files, force) };
}

function zipAt(path: string, force: boolean, opened: Opened): Destination<Files> {
  const options = optionsFor("--zip", path, force, opened);
  checkZip(path);
  // DOMjudge takes the problem's id from the name, and drops every other character.
  const advice = /^[\w-]+\.zip$/.test(basename(path))
    ? undefined
    : {
        en: "Before you upload it, give the file a name like my-problem.zip: letters a-z, digits and -.",
        ko: "올리기 전에 파일 이름을 my-problem.zip처럼 영문자, 숫자, -만으로 바꾸세요.",
      };
  const saveZip = (files: Files): Translated | undefined => {
    const backup = checkZip(path);
    save([{ path, content: zipOf(files) }, ...(backup ? [backup] : [])], options);
    return backup && backupNote(backup.path);
  };
  return { path, advice, save: saveZip };
}

function fpsAt(path: string, force: boolean, opened: Opened): Destination<string> {
  // HUSTOJ goes by the ending, and would try to unpack a name that ends in .zip.
  const advice = /\.xml$/i.test(path)
    ? undefined
    : {
        en: "Before you upload it, give the file a name that ends in .xml.",
        ko: "올리기 전에 파일 이름이 .xml로 끝나게 바꾸세요.",
      };
  const options = optionsFor("--fps", path, force, opened);
  return { path, advice, save: (content) => void save([{ path, content }], options) };
}

/** Throws now what saving would throw later. */
function optionsFor(
  flag: string,
  path: string,
  force: boolean,
  { problem, entry }: Opened,
): SaveOptions {
  if (path === "")
    throw new Failure("usage", {
      en: `${flag} needs the name of a file`,
      ko: `${flag}에는 파일 이름이 필요합니다`,
    });
  const { origin, solutionPath } = problem;
  const solution = solutionPath === undefined ? [] : [resolve(dirname(origin.path), solutionPath)];
  const options = { force, inputs: entry ? [] : [origin.path, ...solution] };
  checkSavable([path], options);
  return options;
}
