import { InputFailure, inEachLanguage } from "@gridwalk/problem";
import type { Build, Program } from "../languages/builder.js";
import { buildCpp, MissingInclude } from "../languages/native.js";
import { writeIn } from "../process/workspace.js";
import { CompileError } from "../source/code.js";
import { type Call, harnessOf } from "../source/function/caller.js";
import { CPP_CALL, cppCaller, splitAfterFirstLine } from "../source/function/cpp.js";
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
      error instanceof MissingInclude ? buildWith(EVERY_HEADER) : Promise.reject(error),
    );
  } catch (error) {
    // A header was not found. The source as it stands fails too, and that error quotes it.
    if (error instanceof InputFailure) await buildCpp(build);
    if (!(error instanceof CompileError)) throw error;
    const { text } = error;
    throw new CompileError(
      inEachLanguage((language) => text[language].replaceAll(OUR_HEADER, () => firstLine)),
    );
  }
}
