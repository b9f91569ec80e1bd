import type { Build, Program } from "../languages/builder.js";
import { buildJava } from "../languages/java.js";
import type { Call } from "../source/function/caller.js";
import { javaCaller, javaCallOf } from "../source/function/java.js";
import { buildWithCall, misdeclared } from "./with-call.js";

/** The frames of a stack that lie under `solution`. */
const OUR_FRAME = /^\s+at .*(\breflect\.|GridwalkCall\.).*\n/gm;

export async function buildJavaFunction(build: Build, call: Call): Promise<Program> {
  const signature = javaCaller.signature(call);
  const found = javaCallOf(build.code, call);
  if (!found) throw misdeclared(build, signature);
  const code = { ...build.code, text: javaCaller.withoutOwnCalls(build.code.text) };
  const edited = { ...build, code, javaClass: undefined };
  const program = await buildWithCall(buildJava, edited, found.last, signature);
  return {
    ...program,
    warnings: [...program.warnings, ...found.warnings],
    tidy: (stderr) => program.tidy(stderr).replace(OUR_FRAME, ""),
  };
}
