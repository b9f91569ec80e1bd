import { dirname, resolve } from "node:path";
import { shippedPath } from "../../shipped.js";
import {
  CompileError,
  findTool,
  inOwnNames,
  interpreted,
  type Language,
  missingPart,
  runTool,
  writeCopy,
} from "./language.js";

const INSTALL =
  '"sudo apt install python3" (Debian, Ubuntu), "brew install python" (macOS), or "winget install Python.Python.3.12" (Windows)';

/** The name on the PATH may be a version manager's script, which is slower than the program. */
const REAL_PATH = "import sys; assert sys.version_info[0] > 2; print(sys.executable)";

export const python: Language = {
  endings: [".py"],
  comments: /#.*|"""[\s\S]*?"""|'''[\s\S]*?'''/g,
  async build(site) {
    const found = await findTool(site, ["python3", "python", "py"], ["-c", REAL_PATH], INSTALL);
    // The copy is UTF-8, whatever the original declared.
    const text = site.code.text.replace(/^([ \t]*#.*coding[:=][ \t]*)[-\w.]+/m, "$1utf-8");
    const copy = writeCopy(site, "main.py", text);
    const tidy = inOwnNames(site, copy);
    const command = (action: string): string[] => [
      ...[found.stdout.trim(), "-B", "-X", "utf8"],
      shippedPath("judge", "languages", "assets", "launch.py"),
      ...[action, copy, dirname(resolve(site.code.path))],
    ];
    const { status, stderr } = await runTool(site, command("check"));
    if (status !== 0) throw new CompileError(tidy(stderr));
    return {
      launch: { command: command("run"), capMemory: true },
      allowance: interpreted,
      tidy,
      checkRunnable(outcome) {
        const name = /ModuleNotFoundError: No module named '(.+)'/.exec(outcome.stderr)?.[1];
        if (name) throw missingPart(site.code, name);
      },
    };
  },
};
