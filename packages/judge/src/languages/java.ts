import { mainClass, originalNames, portableJava } from "./java-source.js";
import {
  C_COMMENTS,
  CompileError,
  findTool,
  inOwnNames,
  type Language,
  missingMain,
  missingPart,
  runTool,
  writeCopy,
} from "./language.js";

const INSTALL =
  '"sudo apt install default-jdk" (Debian, Ubuntu), "brew install openjdk" (macOS), or "winget install Microsoft.OpenJDK.21" (Windows)';

/** These shorten the start, and leave no file behind in the system's temporary folder. */
const LEAN = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

const SETTINGS = ["-Xss256m", "-Xmx1g", "-DONLINE_JUDGE=true", "-Dfile.encoding=UTF-8"];

export const java: Language = {
  endings: [".java"],
  comments: C_COMMENTS,
  async build(site) {
    const javacFlags = [...LEAN, "-Duser.language=en", "-Dfile.encoding=UTF-8"].map(
      (f) => `-J${f}`,
    );
    await findTool(site, ["javac"], [...javacFlags, "-version"], INSTALL);
    await findTool(site, ["java"], [...LEAN, "-version"], INSTALL);
    const text = portableJava(site.code.text);
    const copy = writeCopy(site, "Program.java", text);
    const rename = inOwnNames(site, copy);
    const tidy = (stderr: string): string =>
      originalNames(rename(stderr).replaceAll("(Program.java:", () => `(${site.code.path}:`));
    const flags = [
      ...javacFlags,
      "-encoding",
      "UTF-8",
      "-nowarn",
      "-proc:none",
      "-cp",
      ".",
      "-d",
      ".",
    ];
    const { status, stderr } = await runTool(site, ["javac", ...flags, copy]);
    const imported = /error: package (?!java\.)(\S+) does not exist\r?\n\s*import/.exec(
      stderr,
    )?.[1];
    if (imported) throw missingPart(site.code, originalNames(imported));
    if (status !== 0) throw new CompileError(tidy(stderr));
    const main = mainClass(text);
    if (!main) throw missingMain(site.code);
    return {
      launch: { command: ["java", ...LEAN, ...SETTINGS, "-cp", site.folder, main] },
      allowance: (seconds) => seconds * 2 + 1,
      tidy,
    };
  },
};
