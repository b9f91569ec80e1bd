import { type Call, harnessOf, JAVASCRIPT_CALL, javascriptCaller } from "@gridwalk/languages";
import type { Build, Program } from "../builders/builder.js";
import { buildJavascript } from "../builders/javascript.js";
import { writeIn } from "../process/workspace.js";
import { buildWithCall } from "./with-call.js";

/** The frames of a stack that lie under `solution`. */
const OUR_FRAMES = /^ +at .*\bcall\.cjs:.*\n( +at .*\n)*/gm;

export async function buildJavascriptFunction(build: Build, call: Call): Promise<Program> {
  const { path, text } = build.code;
  const code = { path, text: javascriptCaller.withoutOwnCalls(text) };
  const signature = javascriptCaller.signature(call);
  const program = await buildWithCall(
    buildJavascript,
    { ...build, code },
    JAVASCRIPT_CALL,
    signature,
  );
  const [node, ...rest] = program.launch.command;
  const script = writeIn(build.folder, "call.cjs", harnessOf(javascriptCaller, call));
  return {
    ...program,
    launch: { ...program.launch, command: [node!, "--require", script, ...rest] },
    tidy: (stderr) => program.tidy(stderr).replace(OUR_FRAMES, ""),
  };
}
