import { counted, type Language, type Translated } from "@gridwalk/problem";
import type { Opened } from "../problems/open.js";
import { solutionOf } from "../problems/solution.js";
import { type Choices, type Export, type Files, inFolder } from "./files.js";
import { checkEmbeddable } from "./programs/embeddable.js";
import { acceptedOf, validatorOf } from "./programs/programs.js";
import { memoryNote, settingsOf } from "./settings.js";
import { blocksOf, limitsLine } from "./statement/blocks.js";
import { htmlOf } from "./statement/html.js";
import { markdownOf, markdownText } from "./statement/markdown.js";
import { texOf } from "./statement/tex.js";
import { catchTable } from "./table.js";
import { dataOf, testsOf } from "./tests.js";
import { limitFor, tooShort } from "./time-limit.js";

const FROM_RULES = {
  en: `The problem file names no solution, so the accepted submission was written from its rules.
It cannot show that the rules are right. To use a program of your own, add solution: "main.cpp".`,
  ko: `문제 파일에 모범 답안이 없어서, 정답 프로그램을 규칙에서 만들었습니다.
그것으로는 규칙이 맞는지 알 수 없습니다. 직접 쓴 프로그램을 넣으려면 solution: "main.cpp"를 추가하세요.`,
};

/** A problem's package in the legacy ICPC format, in memory. The same seed gives the same bytes. */
export async function buildPackage(
  opened: Opened,
  { seed, timeLimit, lang }: Choices,
): Promise<Export<Files>> {
  const { problem, entry } = opened;
  // Building the suite takes seconds, so whatever can be refused at once comes first.
  if (!entry) await checkEmbeddable(problem.origin);
  const solution = solutionOf(opened);

  const { tests, notes } = await testsOf(opened, seed);
  const samples = tests.filter(({ isSample }) => isSample);
  const blocks = blocksOf(opened, lang);
  const tableIn = (language: Language): string =>
    catchTable(tests, language, "data/secret", ({ file, path, isSample }) =>
      isSample ? `../${path}.in` : `${file.name}.in`,
    );
  const needed = limitFor(Math.max(...tests.map(({ seconds }) => seconds)));
  const seconds = timeLimit ?? Math.max(needed, problem.limits.seconds);
  notes.push(...tooShort(seconds, needed));
  if (!solution) notes.push(FROM_RULES);
  const files = new Map([
    ...settingsOf(opened, tests, seconds, lang),
    ["README.md", readmeOf(opened, seed, seconds, notes, tableIn("en"))],
    [`problem_statement/problem.${lang}.tex`, texOf(problem.words(lang).title, blocks, samples)],
    ["problem_statement/problem.html", htmlOf(problem, blocks, samples, seconds, lang)],
    ["problem_statement/problem.md", markdownOf(blocks, samples, lang)],
    ...inFolder("input_validators", validatorOf(problem)),
    ...inFolder("submissions/accepted", acceptedOf(problem, solution)),
    ...inFolder("submissions", Object.entries((await entry?.submissions?.())?.submissions ?? {})),
    ...inFolder("data", dataOf(tests)),
  ]);
  const limit = {
    en: `${counted(seconds, "second")} for each test`,
    ko: `테스트마다 ${seconds}초`,
  };
  return { content: files, testCount: tests.length, timeLimit: limit, table: tableIn(lang), notes };
}

function readmeOf(
  { problem, entry }: Opened,
  seed: number,
  seconds: number,
  notes: readonly Translated[],
  table: string,
): string {
  const parts = [
    `# ${markdownText(problem.name)}`,
    `A problem package in the legacy ICPC format${entry ? `, after ${entry.judge}` : ""}. \`gridwalk export\` made it
with the seed ${seed}. It needs nothing from gridwalk, but its validator needs Node.js.`,
    [limitsLine(problem, seconds, "en"), memoryNote(problem)?.en].filter(Boolean).join(" "),
    "Each secret test's .desc file says what it is for.",
    ...notes.map(({ en }) => en),
    ...(table ? ["## Which file catches which mistake", table.trimEnd()] : []),
  ];
  return `${parts.join("\n\n")}\n`;
}
