import { dirname, resolve } from "node:path";
import {
  CompileError,
  fileWarnings,
  missingPart,
  OPENS_FILE,
  PYTHON_LAUNCHER,
  python,
} from "@gridwalk/languages";
import { writeIn } from "../process/workspace.js";
import type { Build, Program } from "./builder.js";
import { type Found, findTool, firstTool, inOwnNames, runTool } from "./tools.js";

const INSTALL = [
  '"sudo apt install python3" (Debian, Ubuntu)',
  '"brew install python" (macOS)',
  '"winget install Python.Python.3.12" (Windows)',
];

/**
 * The name on the PATH may be a version manager's script, which is slower than the program. The
 * real path comes as JSON, which is ASCII whatever the system's code page is.
 */
const REAL_PATH =
  "import json, sys; assert sys.version_info[0] > 2; print(json.dumps(sys.executable))";

/** Without this, the garbage that PyPy lets pile up would depend on the processor's cache. */
const PYPY_ENV = { PYPY_GC_NURSERY: "4MB" };

const COPY = "program.py";

export async function buildPython(build: Build): Promise<Program> {
  const { code, folder } = build;
  const found = await findTool(build, ["python3", "python", "py"], ["-c", REAL_PATH], INSTALL);
  // The copy is UTF-8, whatever the original declared.
  const text = code.text.replace(/^([ \t]*#.*coding[:=][ \t]*)[-\w.]+/m, "$1utf-8");
  const files = [
    writeIn(folder, "launch.py", PYTHON_LAUNCHER),
    writeIn(folder, COPY, text),
  ] as const;
  const tidy = inOwnNames(build, COPY);
  const command = (interpreter: Found, action: string): string[] => [
    ...[pathOf(interpreter), "-B", "-X", "utf8", files[0]],
    ...[action, files[1], dirname(resolve(code.path))],
  ];
  const { status, stderr } = await runTool(build, command(found, "check"));
  if (status !== 0) throw new CompileError(tidy(stderr));
  return {
    launch: { command: command(found, "run") },
    async underPyPy() {
      const pypy = await firstTool(build, ["pypy3"], ["-c", REAL_PATH]);
      return pypy && { command: command(pypy, "run"), env: PYPY_ENV };
    },
    warnings: fileWarnings(code, python.withoutComments(code.text).split("\n"), OPENS_FILE.python),
    tidy,
    checkRunnable(outcome) {
      const name = /ModuleNotFoundError: No module named '(.+)'/.exec(outcome.stderr)?.[1];
      if (name) throw missingPart(code, name);
    },
  };
}

function pathOf({ name, stdout }: Found): string {
  const quoted = /^".+"/m.exec(stdout)?.[0];
  return quoted ? JSON.parse(quoted) : name;
}
