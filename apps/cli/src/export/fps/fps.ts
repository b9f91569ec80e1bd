import { counted, escapeControls, Failure } from "@gridwalk/problem";
import type { Opened } from "../../problems/open.js";
import type { Choices, Export } from "../files.js";
import { memoryNote, memoryOf } from "../settings.js";
import { catchTable } from "../table.js";
import { type Test, testsOf } from "../tests.js";
import { tooShort } from "../time-limit.js";
import { checkerFor } from "./checker.js";
import { mistakesIn, mostCellsIn } from "./choose.js";
import { fit } from "./fit.js";
import { type Judge, LEAST_TESTS } from "./judges.js";
import { xmlOf } from "./xml.js";

const COMPILE_CHECKER = `The file has a checker, which forgives blanks at the end of a line. When you edit the problem in
QingdaoU, press Compile under Special Judge before you save.`;

const NO_FULL_SIZE =
  "No test of the largest size is left, so a slow program or one with a short array may pass.";

/** A problem as FPS XML, with as much of its suite as this judge takes. */
export async function buildFps(
  opened: Opened,
  judge: Judge,
  { seed, timeLimit }: Choices,
): Promise<Export<string>> {
  const { problem } = opened;
  if (timeLimit !== undefined && timeLimit > judge.mostSeconds) {
    const cause = `${judge.name} cannot run ${LEAST_TESTS} tests in every language with a longer one`;
    throw new Failure("usage", `--time-limit can be at most ${judge.mostSeconds}: ${cause}`);
  }
  const { tests: all, notes } = await testsOf(opened, seed);
  const { tests, seconds, needed } = fit(all, judge, problem.limits.seconds, timeLimit);
  const samples = all.filter(({ isSample }) => isSample);
  const checker = judge.countsBlanks ? checkerFor(tests) : undefined;
  const refusal = `Warning: by default, ${judge.name} refuses a memory limit over ${judge.mostMegabytes} MB.`;
  return {
    content: xmlOf(opened, samples, tests, seconds, checker),
    testCount: tests.length,
    timeLimit: `${counted(seconds, "second")} for ${judge.sumsTime ? "all tests together" : "each test"}`,
    table: catchTable(tests, "Caught by", (test) => `test ${tests.indexOf(test) + 1}`),
    notes: [
      notes,
      memoryNote(problem) ?? [],
      memoryOf(problem) > judge.mostMegabytes ? refusal : [],
      tooShort(seconds, needed),
      losses(all, tests, judge),
      checker ? COMPILE_CHECKER : [],
    ].flat(),
  };
}

/** What the tests that were left out would have caught. */
export function losses(all: readonly Test[], kept: readonly Test[], judge: Judge): string[] {
  if (kept.length === all.length) return [];
  const caught = mistakesIn(kept);
  const weakened = [...mistakesIn(all.filter((test) => !kept.includes(test)))];
  const listed = (label: string, ids: readonly string[]): string[] =>
    ids.length > 0 ? [`${label}: ${escapeControls(ids.join(", "))}.`] : [];
  return [
    `Left out ${all.length - kept.length} of the suite's ${counted(all.length, "test")}, to stay within ${judge.name}'s limits on time and size.`,
    ...(mostCellsIn(kept) < mostCellsIn(all) ? [NO_FULL_SIZE] : []),
    ...listed(
      "No longer caught",
      weakened.filter((id) => !caught.has(id)),
    ),
    ...listed(
      "Caught by fewer tests, so some forms may pass",
      weakened.filter((id) => caught.has(id)),
    ),
  ];
}
