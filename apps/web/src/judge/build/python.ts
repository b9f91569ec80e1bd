import {
  CompileError,
  fileWarnings,
  harnessOf,
  missingPart,
  OPENS_FILE,
  PYTHON_LAUNCHER,
  python,
  pythonCaller,
} from "@gridwalk/languages";
import type { PythonProgram, PythonRuntime } from "../../sandbox/python.script.js";
import script from "../../sandbox/python.script.ts?script";
import { download } from "../download.js";
import type { Builder } from "./built.js";

/** A frame of a traceback that is in our own code. */
const OUR_FRAME = /^ {2}File "((call|launch)\.py|<string>)".*\n( {4}.*\n)*/gm;

let runtime: PythonRuntime | undefined;

export const build: Builder = async ({ code, call, box, onDownload, onProgress }) => {
  runtime ??= await download(RUNTIMES.python, onDownload);
  onProgress({ en: "starting Python", ko: "Python 시작 중" });
  const launching = (action: string): string[] => ["launch.py", action, code.path, "/box"];
  const text = call ? pythonCaller.withoutOwnCalls(code.text) : code.text;
  const program: PythonProgram = {
    files: {
      // The copy is UTF-8, whatever the original declared.
      [code.path]: text.replace(/^([ \t]*#.*coding[:=][ \t]*)[-\w.]+/m, "$1utf-8"),
      "launch.py": PYTHON_LAUNCHER,
      "call.py": call ? harnessOf(pythonCaller, call) : "",
    },
    check: launching("check"),
    command: [...(call ? ["call.py"] : []), ...launching("run")],
  };
  const errors = await box.load({ script, runtime }, program);
  if (errors !== undefined) throw new CompileError(errors);
  return {
    timeMargin: 1.5,
    quick: false,
    warnings: fileWarnings(code, python.withoutComments(code.text).split("\n"), OPENS_FILE.python),
    read(outcome) {
      const name =
        outcome.status !== 0 &&
        /^ModuleNotFoundError: .*?(?:'|import of )([\w.]+)/m.exec(outcome.stderr)?.[1];
      if (name) throw missingPart(code, name);
      return { ...outcome, stderr: outcome.stderr.replace(OUR_FRAME, "") };
    },
  };
};
