import { type Call, harnessOf, pythonCaller } from "@gridwalk/languages";
import type { Build, Program } from "../builders/builder.js";
import { buildPython } from "../builders/python.js";
import type { Launch } from "../process/launch.js";
import { writeIn } from "../process/workspace.js";

/** A frame of a traceback that is in our own code. */
const OUR_FRAME = /^ {2}File "(call|launch)\.py".*\n( {4}.*\n)*/gm;

export async function buildPythonFunction(build: Build, call: Call): Promise<Program> {
  const { path, text } = build.code;
  const code = { path, text: pythonCaller.withoutOwnCalls(text) };
  const program = await buildPython({ ...build, code });
  const script = writeIn(build.folder, "call.py", harnessOf(pythonCaller, call));
  // Ours goes before the script that Python was to run, and runs that one itself.
  const calling = (launch: Launch): Launch => {
    const command = [...launch.command];
    command.splice(
      command.findIndex((word) => word.endsWith("launch.py")),
      0,
      script,
    );
    return { ...launch, command };
  };
  return {
    ...program,
    launch: calling(program.launch),
    async underPyPy() {
      const launch = await program.underPyPy?.();
      return launch && calling(launch);
    },
    tidy: (stderr) => program.tidy(stderr).replace(OUR_FRAME, ""),
  };
}
