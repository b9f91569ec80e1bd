import { escapeLines, Failure, InputFailure } from "@gridwalk/problem";
import { excerpt } from "./excerpt.js";
import { chosenLanguage } from "./language.js";
import { ClosedPipe, print } from "./output.js";
import { coloursFor } from "./terminal.js";

const NAME_IT = {
  en: `If this is not monocycle, swim or mirror, name its problem, as in
"gridwalk solve one-wall FILE". "gridwalk problems" lists them.
`,
  ko: `monocycle, swim, mirror의 입력이 아니라면 "gridwalk solve one-wall FILE"처럼
문제 이름을 함께 주세요. 문제 목록은 "gridwalk problems"로 볼 수 있습니다.
`,
};

/** Tells the user why the command stopped, and gives its exit code. */
export function report(error: unknown, json: boolean): number {
  if (error instanceof ClosedPipe) return Number(process.exitCode ?? 0);

  const failure = asFailure(error);
  const language = chosenLanguage();
  const colours = coloursFor(process.stderr);
  process.stderr.on("error", () => {});
  process.stderr.write(
    failure instanceof InputFailure
      ? excerpt(failure, colours, language)
      : `${colours.bold("gridwalk:")} ${escapeLines(failure.words[language])}\n`,
  );
  if (failure instanceof InputFailure && mayBeOtherProblem(failure))
    process.stderr.write(NAME_IT[language]);
  if (json) printJson(failure);
  return 2;
}

function mayBeOtherProblem({ source, code }: InputFailure): boolean {
  return source.unnamed === true && code !== "empty" && code !== "binary";
}

function asFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  const detail = error instanceof Error ? error.stack : String(error);
  return new Failure("internal", {
    en: `this is a bug in gridwalk; please report it.\n${detail}`,
    ko: `gridwalk의 버그입니다. 제보해 주세요.\n${detail}`,
  });
}

/** A failure as `--json` prints it. */
export function errorOf(failure: Failure): object {
  const { code, words } = failure;
  const fault = failure instanceof InputFailure ? failure.fault : undefined;
  return {
    code,
    message: escapeLines(words[chosenLanguage()]),
    line: fault?.line,
    column: fault?.column,
  };
}

function printJson(failure: Failure): void {
  try {
    print(`${JSON.stringify({ error: errorOf(failure) })}\n`);
  } catch {
    // Standard output may be the very thing that failed, and standard error has the message.
  }
}
