import { CATALOGUE, type Entry, LEVEL_NAMES, LEVELS } from "@gridwalk/catalogue";
import { escapeLines, Failure, type Language } from "@gridwalk/problem";
import { type Command, Option } from "commander";
import { tableOf } from "../io/columns.js";
import { print } from "../io/output.js";
import { type Opened, openProblem, PROBLEM_HELP } from "../problems/open.js";
import { solutionOf } from "../problems/solution.js";
import { statementOf } from "../problems/statement.js";

interface Flags {
  readonly solution?: true;
  readonly in?: keyof Entry["solutions"];
  readonly json?: true;
  readonly lang: Language;
}

const EXAMPLES = `
Examples:
  gridwalk problems                                list them, from easy to hard
  gridwalk problems keys                           read a statement
  gridwalk problems keys --solution > keys.cpp     save its model solution
  gridwalk problems keys --solution --in python    read the one in Python`;

export function define(command: Command): void {
  command
    .description("List the bundled problems, or print a statement or a model solution.")
    .argument("[problem]", PROBLEM_HELP)
    .option("--solution", "print the model solution in place of the statement")
    .addOption(
      new Option("--in <LANGUAGE>", "the model solution's language (default: cpp)")
        .choices(["cpp", "python"])
        .implies({ solution: true }),
    )
    .option("--json", "print one JSON document")
    .addHelpText("after", EXAMPLES)
    .action(problems);
}

async function problems(name: string | undefined, flags: Flags): Promise<void> {
  if (name !== undefined) print(describe(await openProblem(name), flags));
  else if (flags.solution)
    throw new Failure("usage", {
      en: "--solution needs the name of a problem",
      ko: "--solution에는 문제 이름이 필요합니다",
    });
  else print(list(flags));
}

function list({ json, lang }: Flags): string {
  const rows = CATALOGUE.map(({ file: { name, words }, judge, summary, level, teaches }) => ({
    name,
    title: words[lang].title,
    judge,
    summary: summary[lang],
    level,
    teaches: teaches[lang],
  }));
  if (json) return `${JSON.stringify({ problems: rows })}\n`;
  // An English title adds little to the name. A Korean one is what a learner knows the problem by.
  const lines = tableOf(
    rows.map(({ name, title, judge, teaches }) => [
      `  ${name}`,
      judge,
      ...(lang === "ko" ? [title] : []),
      teaches,
    ]),
  );
  const groups = LEVELS.map((level) =>
    [LEVEL_NAMES[level][lang], ...lines.filter((_, index) => rows[index]!.level === level)].join(
      "\n",
    ),
  );
  const advice = {
    en: "For a statement, give a name or a number: gridwalk problems 2206",
    ko: "문제를 읽으려면 이름, 번호, 제목 중 하나를 넣으세요: gridwalk problems 숨바꼭질",
  };
  return `${groups.join("\n\n")}\n\n${advice[lang]}\n`;
}

function describe(opened: Opened, flags: Flags): string {
  const { problem, entry, argument } = opened;
  if (flags.in && !entry) {
    throw new Failure("usage", {
      en: "--in is for bundled problems; a problem file has one solution",
      ko: "--in은 기본 제공 문제에만 쓸 수 있습니다. 문제 파일의 모범 답안은 하나뿐입니다",
    });
  }
  const solution = flags.in
    ? entry?.solutions[flags.in]
    : flags.solution && solutionOf(opened)?.code;
  if (flags.solution && solution === undefined) {
    throw new Failure("usage", {
      en: `${argument} names no solution; "export" writes one from its rules`,
      ko: `${argument}에는 모범 답안이 없습니다. "export"는 규칙에서 하나를 만들어 줍니다`,
    });
  }
  const statement = statementOf(problem, entry?.judge, flags.lang);
  if (flags.json) {
    const { name, limits } = problem;
    const { title } = problem.words(flags.lang);
    return `${JSON.stringify({ name, title, judge: entry?.judge ?? null, limits, statement, solution })}\n`;
  }
  // Code that is sent to a file must stay as it is, and tabs harm no terminal.
  if (solution !== undefined && !process.stdout.isTTY) return solution;
  return escapeLines((solution ?? statement).replaceAll("\r\n", "\n").replaceAll("\t", "    "));
}
