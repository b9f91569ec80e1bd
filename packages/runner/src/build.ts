import type { Limits, Runnable, Runner, Sanitized } from "@gridwalk/judge";
import type { SourceLanguage } from "@gridwalk/languages";
import {
  CompileError,
  callOf,
  interpreted,
  isProgrammers,
  type JudgeLimits,
  listingOf,
  OUT_OF_MEMORY,
  pypyMegabytes,
} from "@gridwalk/languages";
import type { Problem, Source, Translated } from "@gridwalk/problem";
import type { Builder, Program } from "./builders/builder.js";
import { buildJava } from "./builders/java.js";
import { buildJavascript } from "./builders/javascript.js";
import { buildC, buildCpp } from "./builders/native.js";
import { buildPython } from "./builders/python.js";
import { shellProgram } from "./builders/shell.js";
import { buildFunctionOrProgram } from "./function/build.js";
import { execute } from "./process/execute.js";
import type { Workspace } from "./process/workspace.js";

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
}

interface Built extends Pick<Runnable, "source"> {
  readonly program: Program;
  readonly limits: Limits;
}

const BUILDERS: Readonly<Record<SourceLanguage["name"], Builder>> = {
  c: buildC,
  cpp: buildCpp,
  java: buildJava,
  python: buildPython,
  javascript: buildJavascript,
};

/** Throws a CompileError, or a Failure where there can be no verdict. */
export async function prepare(
  workspace: Workspace,
  submission: Submission,
  settings: BuildSettings,
): Promise<Runnable> {
  const { program, limits, source } = await buildAny(workspace, submission, settings);
  const { underPyPy, sanitized, warnings, quick = false } = program;
  const { timeNote, timeLimit, memoryLimit } = settings;
  const timeNotes =
    timeLimit === undefined && timeNote ? [{ ...timeNote, code: "estimated-limit" }] : [];
  const withPyPy = async (): ReturnType<NonNullable<Runnable["underPyPy"]>> => {
    const launch = await underPyPy!();
    // A module that only PyPy lacks must not take away the verdict that CPython gave.
    const runner = launch && processRunner(workspace, { ...program, launch, checkRunnable() {} });
    return (
      runner && {
        runner,
        limits: { ...limits, megabytes: memoryLimit ?? pypyMegabytes(settings.limits) },
      }
    );
  };
  const withSanitizers = async (): Promise<Sanitized | undefined> => {
    const checked = await sanitized!();
    return (
      checked && {
        runner: { run: (job) => execute(workspace, checked.launch, job) },
        finding: checked.finding,
        caveat: checked.caveat,
      }
    );
  };
  return {
    ...{ runner: processRunner(workspace, program), limits, quick, warnings, source },
    notesOn: (outcome) =>
      outcome.exceeded === "time" ? timeNotes : (program.notesOn?.(outcome) ?? []),
    ...(underPyPy && !isProgrammers(settings.limits) && { underPyPy: withPyPy }),
    ...(sanitized && { sanitized: withSanitizers }),
  };
}

async function buildAny(
  workspace: Workspace,
  submission: Submission,
  settings: BuildSettings,
): Promise<Built> {
  const limitsWith = (allowance: SourceLanguage["allowance"]): Limits => {
    const { seconds, megabytes } = allowance(settings.limits);
    return { seconds: settings.timeLimit ?? seconds, megabytes: settings.memoryLimit ?? megabytes };
  };
  // A command's language is unknown, so it gets the widest allowance.
  if ("command" in submission) {
    return { program: shellProgram(submission.command), limits: limitsWith(interpreted) };
  }
  const { code, languages, warnings } = listingOf(submission.source);
  const call = settings.problem && callOf(settings.problem);
  const { javaClass } = settings;
  let refusal: unknown;
  for (const language of languages) {
    const [folder, limits] = [workspace.newFolder(), limitsWith(language.allowance)];
    try {
      const task = { workspace, folder, code, limits, javaClass };
      const builder = BUILDERS[language.name];
      const program = await (call
        ? buildFunctionOrProgram(language, task, call, builder)
        : builder(task));
      return {
        program: { ...program, warnings: [...warnings, ...program.warnings] },
        limits,
        source: { text: code.text, language: language.name },
      };
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      refusal ??= error;
    }
  }
  throw refusal;
}

/** Runs a built program. A run throws a Failure if it shows that there can be no verdict. */
function processRunner(workspace: Workspace, program: Program): Runner {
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
