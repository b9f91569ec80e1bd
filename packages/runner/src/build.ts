import type { Problem, Language as ReportLanguage, Source, Translated } from "@gridwalk/problem";
import { OUT_OF_MEMORY } from "./ending.js";
import { buildFunctionOrProgram } from "./function/build.js";
import type { Builder, Program } from "./languages/builder.js";
import { buildJava } from "./languages/java.js";
import { buildJavascript } from "./languages/javascript.js";
import { buildC, buildCpp } from "./languages/native.js";
import { buildPython } from "./languages/python.js";
import { shellProgram } from "./languages/shell.js";
import { execute } from "./process/execute.js";
import type { Workspace } from "./process/workspace.js";
import type { Limits, Runner } from "./runner.js";
import { interpreted, isProgrammers, type JudgeLimits } from "./source/allowance.js";
import { CompileError } from "./source/code.js";
import { callOf } from "./source/function/caller.js";
import type { Language } from "./source/languages.js";
import { listingOf } from "./source/listing.js";

/** A program to judge: a source file, or a command for the shell. */
export type Submission = { readonly source: Source } | { readonly command: string };

export interface BuildSettings {
  /** The problem's limits. Each language gets an allowance on top. */
  readonly limits: JudgeLimits;
  /** What to add to a TLE under those limits, where the time is not the judge's own. */
  readonly timeNote?: Translated | undefined;
  /** Limits that hold as they are, for any language. */
  readonly timeLimit?: number | undefined;
  readonly memoryLimit?: number | undefined;
  /** The name that the problem's judge wants for a Java program's class, where that is known. */
  readonly javaClass?: string | undefined;
  /** Says whether a source may be a function, and how an input holds its argument. */
  readonly problem?: Problem | undefined;
  /** The language of the report. English, if left out. */
  readonly reportIn?: ReportLanguage | undefined;
}

export interface Built {
  readonly program: Program;
  readonly limits: Limits;
}

const BUILDERS: Readonly<Record<Language["name"], Builder>> = {
  c: buildC,
  cpp: buildCpp,
  java: buildJava,
  python: buildPython,
  javascript: buildJavascript,
};

/** Throws a CompileError, or a Failure where there can be no verdict. */
export async function build(
  workspace: Workspace,
  submission: Submission,
  settings: BuildSettings,
): Promise<Built> {
  const { program, limits } = await buildAny(workspace, submission, settings);
  const { underPyPy, ...withoutPyPy } = program;
  const timeNotes =
    settings.timeLimit === undefined && settings.timeNote ? [settings.timeNote] : [];
  const notesOn: Program["notesOn"] = (outcome) =>
    outcome.exceeded === "time" ? timeNotes : (program.notesOn?.(outcome) ?? []);
  return {
    program: { ...(isProgrammers(settings.limits) ? withoutPyPy : program), notesOn },
    limits,
  };
}

async function buildAny(
  workspace: Workspace,
  submission: Submission,
  settings: BuildSettings,
): Promise<Built> {
  const limitsWith = (allowance: Language["allowance"]): Limits => {
    const { seconds, megabytes } = allowance(settings.limits);
    return { seconds: settings.timeLimit ?? seconds, megabytes: settings.memoryLimit ?? megabytes };
  };
  // A command's language is unknown, so it gets the widest allowance.
  if ("command" in submission) {
    return { program: shellProgram(submission.command), limits: limitsWith(interpreted) };
  }
  const { code, languages, warnings } = listingOf(submission.source);
  const call = settings.problem && callOf(settings.problem);
  const { javaClass, reportIn = "en" } = settings;
  let refusal: unknown;
  for (const language of languages) {
    const [folder, limits] = [workspace.newFolder(), limitsWith(language.allowance)];
    try {
      const task = { workspace, folder, code, limits, javaClass, reportIn };
      const builder = BUILDERS[language.name];
      const program = await (call
        ? buildFunctionOrProgram(language, task, call, builder)
        : builder(task));
      return { program: { ...program, warnings: [...warnings, ...program.warnings] }, limits };
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      refusal ??= error;
    }
  }
  throw refusal;
}

/** Runs a built program. A run throws a Failure if it shows that there can be no verdict. */
export function processRunner(workspace: Workspace, program: Program): Runner {
  return {
    async run(job) {
      const raw = await execute(workspace, program.launch, job);
      const outcome = { ...raw, stderr: program.tidy(raw.stderr) };
      if (outcome.exceeded) return outcome;
      if (outcome.status === 0) return program.read?.(outcome) ?? outcome;
      program.checkRunnable?.(outcome);
      return OUT_OF_MEMORY.test(outcome.stderr) ? { ...outcome, exceeded: "memory" } : outcome;
    },
  };
}
