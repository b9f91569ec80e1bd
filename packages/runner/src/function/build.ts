import { Failure } from "@gridwalk/problem";
import type { Build, Builder, Program } from "../languages/builder.js";
import type { Call } from "../source/function/caller.js";
import { formOf } from "../source/function/form.js";
import { withReturned } from "../source/function/returned.js";
import type { Language } from "../source/languages.js";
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
  language: Language,
  build: Build,
  call: Call,
  buildWhole: Builder,
): Promise<Program> {
  const form = formOf(language, build.code, call);
  if (form.is === "neither") throw new Failure("cannot-run", form.reason[build.reportIn]);
  if (form.is === "program") {
    return {
      ...(await buildWhole(build)),
      notesOn: ({ stdout, exceeded }) => (exceeded || stdout.trim() ? [] : [form.reason]),
    };
  }
  const program = await BUILDERS[language.name as keyof typeof BUILDERS](build, call);
  return { ...program, read: (outcome) => withReturned(outcome, call) };
}
