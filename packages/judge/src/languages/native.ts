import { dirname, join, resolve } from "node:path";
import { Failure } from "../../failure.js";
import { shippedPath } from "../../shipped.js";
import { type Outcome, STACK_BYTES } from "../run/execute.js";
import {
  C_COMMENTS,
  CompileError,
  findTool,
  inOwnNames,
  type Language,
  missingMain,
  missingPart,
  type Program,
  runTool,
  type Site,
  writeCopy,
} from "./language.js";
import { sanitizerFinding } from "./sanitizer.js";

interface Dialect {
  readonly copy: string;
  readonly compilers: readonly string[];
  /** Tried in turn: old code may use a name that a newer standard has taken. */
  readonly standards: readonly string[];
}

const INSTALL =
  '"sudo apt install g++" (Debian, Ubuntu), "xcode-select --install" (macOS), or MinGW-w64 from MSYS2 (Windows)';

/** Elsewhere the stack is set as the program starts. */
const STACK_FLAGS: Partial<Record<NodeJS.Platform, string[]>> = {
  win32: [`-Wl,--stack,${STACK_BYTES}`],
  darwin: [`-Wl,-stack_size,0x${STACK_BYTES.toString(16)}`],
};

const NO_MAIN = /undefined reference to .(main|WinMain)\b|"_main", referenced from/;

const NO_RETURN =
  "this function returns no value, though it is not void. The program was built without optimisation; with it, as on most judges, it may crash or hang.";

const SANITIZE = ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

export const c: Language = {
  endings: [".c"],
  comments: C_COMMENTS,
  build: (site) =>
    build(site, { copy: "main.c", compilers: ["gcc", "clang"], standards: ["gnu11", "gnu2x"] }),
};

export const cpp: Language = {
  endings: [".cpp", ".cc", ".cxx", ".c++", ".C"],
  comments: C_COMMENTS,
  build: (site) =>
    build(site, {
      copy: "main.cpp",
      compilers: ["g++", "clang++"],
      standards: ["gnu++17", "gnu++14", "gnu++11", "gnu++20", "gnu++98"],
    }),
};

async function build(site: Site, dialect: Dialect): Promise<Program> {
  const { name: compiler } = await findTool(site, dialect.compilers, ["--version"], INSTALL);
  const copy = writeCopy(site, dialect.copy, site.code.text);
  const tidy = inOwnNames(site, copy);
  const asset = (name: string): string => shippedPath("judge", "languages", "assets", name);
  const [plain, checked] = [join(site.folder, "plain.exe"), join(site.folder, "checked.exe")];
  const compile = (output: string, flags: string[]): Promise<Outcome> =>
    runTool(site, [
      ...[compiler, ...flags, "-DONLINE_JUDGE", "-U_FORTIFY_SOURCE", "-include", asset("gets.h")],
      ...["-iquote", dirname(resolve(site.code.path)), "-idirafter", asset("include")],
      ...[copy, asset("redirect.c"), "-o", output, "-lm", ...(STACK_FLAGS[process.platform] ?? [])],
    ]);

  const refusals: string[] = [];
  for (const standard of dialect.standards) {
    const { status, stderr } = await compile(plain, [`-std=${standard}`, "-O2"]);
    const header = /fatal error: '?([^:'\n]+)(?:: No such file|' file not found)/.exec(stderr)?.[1];
    if (header) throw missingPart(site.code, header);
    if (NO_MAIN.test(stderr)) throw missingMain(site.code);
    if (status !== 0) {
      refusals.push(tidy(stderr));
      continue;
    }
    // Older compilers let such a function return; today's optimiser runs off its end.
    const noReturn = /^(.*?:\d+):\d+: warning: no return statement in function/m.exec(stderr)?.[1];
    if (noReturn) await compile(plain, [`-std=${standard}`, "-O0"]);
    return {
      launch: { command: [plain], capMemory: true },
      allowance: (seconds) => seconds,
      quick: true,
      warnings: noReturn ? [`${tidy(noReturn)}: ${NO_RETURN}`] : [],
      async sanitized() {
        const built = await compile(checked, [`-std=${standard}`, ...SANITIZE]);
        if (built.status !== 0) return undefined;
        return {
          launch: { command: [checked], env: { ASAN_OPTIONS: "detect_leaks=0" } },
          finding: (report) => sanitizerFinding(report, copy, site.code),
        };
      },
      tidy,
      checkRunnable(outcome) {
        if (outcome.status !== 126 || !outcome.stderr.includes(plain)) return;
        const advice = "set TMPDIR to a folder that allows it";
        throw new Failure(
          "cannot-run",
          `programs cannot be run from the temporary folder; ${advice}`,
        );
      },
    };
  }
  // The standard that the program was written for has the least to say against it.
  const errors = (text: string): number => text.split("error").length;
  throw new CompileError(refusals.sort((a, b) => errors(a) - errors(b))[0]);
}
