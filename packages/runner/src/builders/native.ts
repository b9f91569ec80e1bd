import { readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Outcome } from "@gridwalk/judge";
import {
  atLine,
  C_COMMENTS,
  CompileError,
  EVERY_HEADER,
  fileWarnings,
  GETS_HEADER,
  LACKS_HEADER,
  LENIENT,
  lacksStandard,
  liveLines,
  missingMain,
  missingPart,
  NO_HEADER,
  NO_RETURN,
  nearestRefusal,
  OPENS_FILE,
  RETURNS_NOTHING,
  STANDARDS,
  sanitizerFinding,
  withoutComments,
} from "@gridwalk/languages";
import { Failure } from "@gridwalk/problem";
import { execute } from "../process/execute.js";
import { STACK_BYTES } from "../process/launch.js";
import { writeIn } from "../process/workspace.js";
import fileStreams from "./assets/fstream.h?raw";
import redirect from "./assets/redirect.c?raw";
import type { Build, Builder, Program } from "./builder.js";
import { findTool, inOwnNames, runTool } from "./tools.js";

interface Dialect {
  readonly ending: string;
  readonly compilers: readonly string[];
  readonly standards: readonly string[];
  readonly lenient: { readonly gcc: readonly string[]; readonly clang: readonly string[] };
}

/** On macOS, gcc and g++ are clang. Judges use GCC, which Homebrew names by its version. */
function homebrew(name: string): string[] {
  return process.platform === "darwin"
    ? [17, 16, 15, 14, 13, 12].map((version) => `${name}-${version}`)
    : [];
}

const C: Dialect = {
  ending: ".c",
  compilers: [...homebrew("gcc"), "gcc", "clang"],
  standards: STANDARDS.c,
  lenient: LENIENT.c,
};

const CPP: Dialect = {
  ending: ".cpp",
  compilers: [...homebrew("g++"), "g++", "clang++"],
  standards: STANDARDS.cpp,
  lenient: LENIENT.cpp,
};

const INSTALL = [
  '"sudo apt install g++" (Debian, Ubuntu)',
  '"xcode-select --install" (macOS)',
  "MSYS2 MinGW-w64 (Windows)",
];

/** On Linux the stack is set as the program starts. */
const LINK_FLAGS: Partial<Record<NodeJS.Platform, string[]>> = {
  win32: [`-Wl,--stack,${STACK_BYTES}`, "-lpsapi"],
  darwin: [`-Wl,-stack_size,0x${STACK_BYTES.toString(16)}`],
  linux: ["-pthread"],
};

const SANITIZE = ["-O0", "-g1", "-fno-sanitize-recover=all"];

/** On some systems AddressSanitizer hangs before `main`. The other still checks a plain array's bounds. */
const SANITIZERS = ["address,undefined", "undefined"];
const PROBE = { input: "", seconds: 1, megabytes: 2048 };

const LESS_CHECKED = {
  code: "less-checked",
  en: "AddressSanitizer does not start on this computer, so most bad indices and pointers were not looked for.",
  ko: "이 컴퓨터에서는 AddressSanitizer가 시작되지 않아 잘못된 인덱스와 포인터를 대부분 검사하지 못했습니다.",
};

/** GCC takes a global named y1 or queue, and `int d[n][m] = {0}`. */
const ONLY_GCC =
  /error: (redefinition of '[yj][01n]' as different kind|reference to '\w+' is ambiguous|variable-sized object may not be initialized)/;

const NO_MAIN = /undefined reference to .(main|WinMain)\b|"_main", referenced from/;
/** GCC adds this to any error, for each of our flags that it is too old to know. */
const UNKNOWN_FLAG = /^(At top level:\n)?.*unrecognized command.line option.*\n/gm;

/** Windows's exit codes for a library that is missing, of another version, or for another processor. */
const BAD_DLL: readonly Outcome["status"][] = [0xc0000135, 0xc0000139, 0xc000007b];
const NEEDS_DLL = {
  en: "the program cannot start, because a DLL of its compiler is missing or is the wrong one.\nPut the compiler's bin folder first on the PATH.",
  ko: "컴파일러의 DLL이 없거나 맞지 않아 프로그램을 시작할 수 없습니다.\n컴파일러의 bin 폴더를 PATH의 맨 앞에 두세요.",
};

export const buildC: Builder = (build) => buildNative(build, C);
export const buildCpp: Builder = (build) => buildNative(build, CPP);

async function buildNative(build: Build, dialect: Dialect): Promise<Program> {
  const { code, folder } = build;
  const compiler = await findTool(build, dialect.compilers, ["--version"], INSTALL);
  const isClang = /clang/i.test(compiler.stdout);
  const lenient = isClang ? dialect.lenient.clang : dialect.lenient.gcc;
  const [copy, support] = [`program${dialect.ending}`, `redirect${dialect.ending}`];
  writeIn(folder, copy, code.text);
  writeIn(folder, support, redirect);
  writeIn(folder, "gets.h", GETS_HEADER);
  writeIn(folder, "include/bits/stdc++.h", EVERY_HEADER);
  writeIn(folder, "streams/fstream", fileStreams);
  const rename = inOwnNames(build, copy);
  const tidy = (text: string): string => rename(text).replace(UNKNOWN_FLAG, "");
  const runAsWritten = (standard: string, args: readonly string[]): Promise<Outcome> =>
    runTool(build, [
      ...[compiler.name, `-std=${standard}`, "-DONLINE_JUDGE", "-U_FORTIFY_SOURCE"],
      ...["-include", "gets.h", "-iquote", dirname(resolve(code.path)), "-idirafter", "include"],
      ...[copy, ...args],
    ]);
  // Our file streams must never be the cause of a refusal, or show in one.
  const run = async (standard: string, args: readonly string[]): Promise<Outcome> => {
    const outcome = await runAsWritten(standard, ["-I", "streams", ...args]);
    const isOurs = outcome.status !== 0 && outcome.stderr.includes("gridwalk_");
    return isOurs ? runAsWritten(standard, args) : outcome;
  };
  const linked = [support, "-lm", ...(LINK_FLAGS[process.platform] ?? [])];
  const preprocessed = async (standard: string): Promise<string> => {
    const { status } = await runAsWritten(standard, ["-E", "-o", "live.i"]);
    return status === 0 ? readFileSync(join(folder, "live.i"), "utf8") : "";
  };

  const refusals = new Map<string, string>();
  for (const standard of dialect.standards) {
    const { status, stderr } = await run(standard, [
      ...linked,
      "-O2",
      ...lenient,
      "-o",
      "plain.exe",
    ]);
    if (refusals.size > 0 && lacksStandard(stderr, standard)) continue;
    const header = NO_HEADER.exec(stderr)?.[1];
    if (header) throw missingPart(code, header);
    if (NO_MAIN.test(stderr)) throw missingMain(code);
    if (status !== 0) {
      refusals.set(standard, stderr);
      continue;
    }
    const mayOpenFile = OPENS_FILE.c.test(withoutComments(code.text, C_COMMENTS));
    const live = mayOpenFile ? liveLines(await preprocessed(standard), copy, code) : [];
    const noReturn = NO_RETURN.exec(stderr)?.[1];
    return {
      launch: { command: [join(folder, "plain.exe")] },
      quick: true,
      warnings: [
        ...fileWarnings(code, live, OPENS_FILE.c),
        ...(noReturn ? [atLine(code, Number(noReturn), RETURNS_NOTHING)] : []),
      ],
      async sanitized() {
        const warningFlags = lenient.filter((flag) => flag.startsWith("-W"));
        const launch = {
          command: [join(folder, "checked.exe")],
          // Without the stack, a fault inside a vector would name only a line of the library.
          env: { ASAN_OPTIONS: "detect_leaks=0", UBSAN_OPTIONS: "print_stacktrace=1" },
        };
        const probe = { ...launch, env: { ...launch.env, GRIDWALK_PROBE: "1" } };
        for (const checks of SANITIZERS) {
          const flags = [...linked, ...warningFlags, ...SANITIZE, `-fsanitize=${checks}`];
          if ((await run(standard, [...flags, "-o", "checked.exe"])).status !== 0) return undefined;
          const { exceeded, status } = await execute(build.workspace, probe, PROBE);
          if ((exceeded || status !== 0) && checks !== SANITIZERS.at(-1)) continue;
          const caveat = checks === SANITIZERS[0] ? undefined : LESS_CHECKED;
          return { launch, caveat, finding: (report) => sanitizerFinding(report, copy, code) };
        }
        return undefined;
      },
      tidy,
      checkRunnable(outcome) {
        if (BAD_DLL.includes(outcome.status)) throw new Failure("cannot-run", NEEDS_DLL);
        if (outcome.status !== 126 || !outcome.stderr.includes("plain.exe")) return;
        const message = "programs cannot be run from the temporary folder";
        throw new Failure("cannot-run", {
          en: `${message}; set TMPDIR to a folder that allows it`,
          ko: "임시 폴더에서는 프로그램을 실행할 수 없습니다. TMPDIR을 실행이 허용되는 폴더로 바꾸세요",
        });
      },
    };
  }
  // The errors that a missing header causes seldom name it.
  const withAll = ["-fsyntax-only", "-include", "bits/stdc++.h"];
  const nearest = nearestRefusal([...refusals.values()], copy);
  const [nearestStandard] = [...refusals].find(([, refusal]) => refusal === nearest)!;
  const buildsWithAll = async (standard: string): Promise<boolean> =>
    (await run(standard, withAll)).status === 0;
  const [usual] = STANDARDS.cpp;
  const lacksHeader =
    dialect === CPP &&
    /^program\.cpp:\d/m.test(refusals.get(usual)!) &&
    ((await buildsWithAll(usual)) ||
      (nearestStandard !== usual && (await buildsWithAll(nearestStandard))));
  const errors = tidy(nearest);
  if (isClang && !lacksHeader && ONLY_GCC.test(/error: .*/.exec(errors)?.[0] ?? "")) {
    throw new Failure("cannot-run", {
      en: `clang refuses ${code.path}, but GCC, which judges use, may take it. Install GCC ("brew install gcc" on macOS), or change this:\n${errors.trim()}`,
      ko: `clang은 ${code.path} 파일을 컴파일하지 못하지만, 저지가 쓰는 GCC에서는 될 수도 있습니다. GCC를 설치하거나(macOS: "brew install gcc") 다음 부분을 고치세요:\n${errors.trim()}`,
    });
  }
  if (!lacksHeader) throw new CompileError(errors);
  throw new CompileError(errors, LACKS_HEADER);
}
