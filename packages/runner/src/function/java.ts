import type { Call } from "@gridwalk/languages";
import { javaCaller, javaCallOf, misdeclared } from "@gridwalk/languages";
import type { Build, Program } from "../builders/builder.js";
import { buildJava } from "../builders/java.js";
import { buildWithCall } from "./with-call.js";

/** The frames of a stack that lie under `solution`. */
const OUR_FRAME = /^\s+at .*(\breflect\.|GridwalkCall\.).*\n/gm;

export async function buildJavaFunction(build: Build, call: Call): Promise<Program> {
  const signature = javaCaller.signature(call);
  const found = javaCallOf(build.code, call);
  if (!found) throw misdeclared(signature);
  const code = { ...build.code, text: javaCaller.withoutOwnCalls(build.code.text) };
  const edited = { ...build, code, javaClass: undefined };
  const program = await buildWithCall(buildJava, edited, found.last, signature);
  return {
    ...program,
    warnings: [...program.warnings, ...found.warnings],
    tidy: (stderr) => program.tidy(stderr).replace(OUR_FRAME, ""),
  };
}
