import type { Call, SourceLanguage } from "@gridwalk/languages";
import { formOf, withReturned } from "@gridwalk/languages";
import { Failure } from "@gridwalk/problem";
import type { Build, Builder, Program } from "../builders/builder.js";
import { buildCppFunction } from "./cpp.js";
import { buildJavaFunction } from "./java.js";
import { buildJavascriptFunction } from "./javascript.js";
import { buildPythonFunction } from "./python.js";

const BUILDERS = {
  cpp: buildCppFunction,
  java: buildJavaFunction,
  python: buildPythonFunction,
  javascript: buildJavascriptFunction,
};

/** Builds a source for a problem whose solution may be a function. */
export async function buildFunctionOrProgram(
  language: SourceLanguage,
  build: Build,
  call: Call,
  buildWhole: Builder,
): Promise<Program> {
  const form = formOf(language, build.code, call);
  if (form.is === "neither") throw new Failure("cannot-run", form.reason);
  if (form.is === "program") {
    return {
      ...(await buildWhole(build)),
      notesOn: ({ stdout, exceeded }) => (exceeded || stdout.trim() ? [] : [form.reason]),
    };
  }
  const program = await BUILDERS[language.name as keyof typeof BUILDERS](build, call);
  return { ...program, read: (outcome) => withReturned(outcome, call) };
}
