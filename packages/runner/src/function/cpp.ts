import {
  type Call,
  CompileError,
  CPP_CALL,
  cppCaller,
  harnessOf,
  LACKS_HEADER,
  splitAfterFirstLine,
} from "@gridwalk/languages";
import { InputFailure } from "@gridwalk/problem";
import type { Build, Program } from "../builders/builder.js";
import { buildCpp } from "../builders/native.js";
import { writeIn } from "../process/workspace.js";
import { buildWithCall } from "./with-call.js";

const OUR_HEADER = '#include "call.h"';
const EVERY_HEADER = "#include <bits/stdc++.h>\n";

export async function buildCppFunction(build: Build, call: Call): Promise<Program> {
  const [firstLine, rest] = splitAfterFirstLine(cppCaller.withoutOwnCalls(build.code.text));
  // Our header must come before the source's macros, yet add no line. So it takes the first
  // line's place, and ends with that line.
  const code = { ...build.code, text: OUR_HEADER + rest };
  const buildWith = (headers: string): Promise<Program> => {
    const own = `#line 1 "program.cpp"\n${firstLine}\n`;
    writeIn(build.folder, "call.h", headers + harnessOf(cppCaller, call) + own);
    return buildWithCall(buildCpp, { ...build, code }, CPP_CALL, cppCaller.signature(call));
  };
  try {
    // A judge's own code brings headers that a source may count on. All of them at once would
    // clash with a global named `map`, so they are added only at need.
    return await buildWith("").catch((error: Error) =>
      error instanceof CompileError && error.note?.code === LACKS_HEADER.code
        ? buildWith(EVERY_HEADER)
        : Promise.reject(error),
    );
  } catch (error) {
    // A header was not found. The source as it stands fails too, and that error quotes it.
    if (error instanceof InputFailure) await buildCpp(build);
    if (!(error instanceof CompileError)) throw error;
    throw new CompileError(
      error.message.replaceAll(OUR_HEADER, () => firstLine),
      error.note,
    );
  }
}
