import type { Entry } from "@gridwalk/catalogue";
import type { Runnable } from "@gridwalk/judge";
import {
  callOf,
  formOf,
  isProgrammers,
  type Listing,
  python,
  withReturned,
} from "@gridwalk/languages";
import { Failure, type Problem } from "@gridwalk/problem";
import { type Build, type Builder, Undecided } from "./build/built.js";
import { REASONS } from "./reasons.js";
import type { ProgramLanguage } from "./result.js";
import { type Attention, BrowserRunner } from "./runner.js";

const BUILDERS: Readonly<
  Record<Exclude<ProgramLanguage, "java">, () => Promise<{ build: Builder }>>
> = {
  c: () => import("./build/native.js"),
  cpp: () => import("./build/native.js"),
  python: () => import("./build/python.js"),
  javascript: () => import("./build/javascript.js"),
};

export interface Prepared extends Runnable {
  readonly browser: BrowserRunner;
  /** Whether the problem's judge would offer PyPy for this program. */
  readonly hasPyPy: boolean;
}

export interface Setting extends Omit<Build, "code" | "call"> {
  readonly entry: Entry;
  readonly problem: Problem;
  readonly attention: Attention;
}

/** Throws a CompileError, or an Undecided or a Failure where there can be no verdict. */
export async function prepare(
  { code, languages, warnings }: Listing,
  setting: Setting,
): Promise<Prepared> {
  const { entry, problem, box, attention } = setting;
  const language = languages[0]!;
  if (language.name === "java") throw new Undecided(REASONS.java);
  const possibleCall = callOf(problem);
  const form = possibleCall && formOf(language, code, possibleCall);
  if (form?.is === "neither") throw new Failure("cannot-run", form.reason);
  const call = form?.is === "function" ? possibleCall : undefined;
  const { build } = await BUILDERS[language.name]().catch(({ message }) =>
    Promise.reject(new Failure("download", message)),
  );
  const built = await build({ ...setting, code, call });
  const judgeLimits = { ...problem.limits, judge: entry.judge };
  const limits = language.allowance(judgeLimits);
  const browser = new BrowserRunner(box, built, limits, attention);
  return {
    ...{ browser, limits, quick: built.quick, warnings: [...warnings, ...built.warnings] },
    source: { text: code.text, language: language.name },
    hasPyPy: language === python && !isProgrammers(judgeLimits),
    runner: {
      async run(job) {
        const outcome = await browser.run(job);
        return call && outcome.status === 0 ? withReturned(outcome, call) : outcome;
      },
    },
    notesOn({ exceeded, stdout }) {
      if (exceeded === "time" && entry.timeNote)
        return [{ ...entry.timeNote, code: "estimated-limit" }];
      return form?.is === "program" && !exceeded && !stdout.trim() ? [form.reason] : [];
    },
  };
}
