import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import type { Limits, Outcome } from "@gridwalk/judge";
import {
  asciiNames,
  atLine,
  bareCode,
  C_COMMENTS,
  CompileError,
  type Edit,
  fileEdits,
  fileWarnings,
  lineAt,
  type MainMethod,
  mainIn,
  missingMain,
  missingPart,
  originalNames,
  packageIn,
  portableJava,
  withoutComments,
} from "@gridwalk/languages";
import { Failure, type Note } from "@gridwalk/problem";
import { writeIn } from "../process/workspace.js";
import type { Build, Program } from "./builder.js";
import { findTool, inOwnNames, runTool } from "./tools.js";

const INSTALL = [
  '"sudo apt install default-jdk" (Debian, Ubuntu)',
  '"brew install --cask temurin" (macOS)',
  '"winget install Microsoft.OpenJDK.21" (Windows)',
];

/** These shorten the start, and leave no file behind in the system's temporary folder. */
const LEAN = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];
const JAVAC_JVM = [...LEAN, "-XX:TieredStopAtLevel=1", "-Duser.language=en"].map(
  (flag) => `-J${flag}`,
);
const JAVAC = [...JAVAC_JVM, "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", "."];

/**
 * With reserved pages, an overflow takes several times the stack's size to report, and so would be
 * an MLE. Java 8 has no such flag.
 */
const STACK = ["-Xss128m", "-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"];

/** A file with no class gets one with the file's name. */
const UNNAMED = "Program";
const COPY = `${UNNAMED}.java`;
const FIRST_WITH_SHORT_MAIN = 25;

const OPENS_FILE =
  /\bSystem\s*\.\s*set(In|Out)\s*\(.*(File|Resource|")|\bSystem\s*\.\s*setIn\s*\(|\bnew\s+(FileReader|FileInputStream|Scanner\s*\(\s*new\s+File)\s*\(\s*"/;

export async function buildJava(build: Build): Promise<Program> {
  const { code, folder } = build;
  const { runtime, version } = await findJdk(build);
  const bare = bareCode(code.text);
  const main = mainIn(bare);
  if (main && !(main.isClassic && main.classes.length > 0) && version < FIRST_WITH_SHORT_MAIN) {
    const cause = `needs Java ${FIRST_WITH_SHORT_MAIN} for its form of main, and this is Java ${version}`;
    const advice =
      'Install a newer JDK, or put "public static void main(String[] args)" in a class.';
    throw new Failure("cannot-run", {
      en: `${code.path} ${cause}.\n${advice}`,
      ko: `${code.path}의 main 형태는 Java ${FIRST_WITH_SHORT_MAIN}부터 쓸 수 있는데, 설치된 것은 Java ${version}입니다.\n새 JDK를 설치하거나, 클래스 안에 "public static void main(String[] args)"를 넣으세요.`,
    });
  }
  const rename = inOwnNames(build, COPY);
  const tidy = (stderr: string): string => originalNames(rename(stderr));
  await compile(build, tidy);
  if (!main) throw missingMain(code);

  const className = main.classes.map(({ name }) => name).join("$") || UNNAMED;
  const fullName = [packageIn(bare)?.name, className].filter(Boolean).join(".");
  const flags = [...LEAN, ...STACK, ...memoryFlags(build.limits), "-DONLINE_JUDGE=true"];
  // On Windows, Java loses the letters of an argument that the code page lacks. A run's folder is
  // beside the build's, so this path has none of the user's.
  const classPath = join("..", basename(folder));
  return {
    launch: { command: [runtime, ...flags, "-cp", classPath, asciiNames(fullName)] },
    warnings: warningsOn(build, bare, main),
    tidy,
    checkRunnable({ stdout, stderr }) {
      const broken = /UnsupportedClassVersionError|Error occurred during initialization of VM/;
      if (!broken.test(stdout + stderr)) return;
      const message = "java cannot run what javac built; put one JDK first on the PATH";
      throw new Failure("cannot-run", {
        en: `${message}:\n${(stdout + stderr).trim()}`,
        ko: `javac가 빌드한 것을 java가 실행하지 못합니다. JDK 하나를 PATH의 맨 앞에 두세요:\n${(stdout + stderr).trim()}`,
      });
    },
  };
}

/** The `java` on the PATH may be older than `javac`, so this takes the one that runs `javac`. */
async function findJdk(build: Build): Promise<{ runtime: string; version: number }> {
  const flags = [...JAVAC_JVM, "-J-XshowSettings:properties", "-version"];
  const { stderr } = await findTool(build, ["javac"], flags, INSTALL);
  const property = (name: string): string => new RegExp(`${name} = (.*)`).exec(stderr)?.[1] ?? "";
  const version = Number(property("java.specification.version").replace(/^1\./, ""));
  const own = join(
    property("java.home"),
    "bin",
    process.platform === "win32" ? "java.exe" : "java",
  );
  if (property("java.home") && existsSync(own)) return { runtime: own, version };
  return {
    runtime: (await findTool(build, ["java"], [...LEAN, "-version"], INSTALL)).name,
    version,
  };
}

/** A refusal counts only for the source with its files left alone: our edits must never cause one. */
async function compile(build: Build, tidy: (stderr: string) => string): Promise<void> {
  const { code, folder } = build;
  const javac = (edits: readonly Edit[]): Promise<Outcome> => {
    writeIn(folder, COPY, portableJava(code.text, edits));
    return runTool(build, ["javac", ...JAVAC, COPY]);
  };
  const edits = [...fileEdits(code.text)];
  if (edits.length > 0 && (await javac(edits)).status === 0) return;
  const { status, stderr } = await javac([]);
  const imported = /error: package (?!java\.)(\S+) does not exist\r?\n\s*import/.exec(stderr)?.[1];
  if (imported) throw missingPart(code, originalNames(imported));
  if (status !== 0) throw new CompileError(tidy(stderr));
}

/** Without these, the garbage that Java lets pile up would depend on the machine's memory. */
function memoryFlags({ megabytes }: Limits): string[] {
  const share = (part: number): string => `${Math.ceil(Math.max(megabytes, 32) * part)}m`;
  return [`-Xmn${share(1 / 8)}`, `-Xms${share(1 / 2)}`, `-Xmx${share(1.25)}`];
}

function warningsOn({ code, javaClass }: Build, bare: string, main: MainMethod): Note[] {
  const at = (index: number, cause: Note): Note => atLine(code, lineAt(bare, index), cause);
  const warnings: Note[] = [];
  const home = packageIn(bare);
  if (home)
    warnings.push(
      at(home.index, {
        code: "package-line",
        en: "a package line is not allowed.",
        ko: "package 선언은 쓸 수 없습니다.",
        advice: { en: "Remove it before you submit.", ko: "제출하기 전에 지우세요." },
      }),
    );
  const [outer] = main.classes;
  if (javaClass && outer && outer.name !== javaClass) {
    const cause = {
      code: "class-name",
      en: `the class must be named ${javaClass}.`,
      ko: `클래스 이름은 ${javaClass}이어야 합니다.`,
      advice: {
        en: `This problem was set for a judge that takes no other name.`,
        ko: `이 문제가 출제된 저지는 다른 이름을 받지 않습니다.`,
      },
    };
    warnings.push(at(outer.index, cause));
  }
  const lines = withoutComments(code.text, C_COMMENTS).split("\n");
  return [...warnings, ...fileWarnings(code, lines, OPENS_FILE)];
}
