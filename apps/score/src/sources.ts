// Programs that are built and run as `judge` does it: mutants, slips, and those of an outside folder.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, join } from "node:path";
import { generateCase, leastSide, Random } from "@gridwalk/cases";
import { earliest, judge, Tester } from "@gridwalk/judge";
import { CompileError } from "@gridwalk/languages";
import { type Case, chunks, type Source } from "@gridwalk/problem";
import { prepare, Workspace } from "@gridwalk/runner";
import { SLIPS, textOf } from "../../../test-support/programs/all.mjs";
import type { Subject } from "./arena.js";
import type { Score } from "./board.js";
import { mutantsOf } from "./mutants.js";

/** From the bundle, which is in `dist`. */
const SLIP_SOURCES = new URL("../../../test-support/programs/sources/", import.meta.url);

/** A mutant that passes every suite is right, unless it fails one of so many random cases. */
const CONTROLS = 300;

const NO_BUDGET = { files: 0 };

export async function* scoreMutants(
  subject: Subject,
  count: number,
  draw: number,
): AsyncGenerator<Score> {
  const { entry, problem, arenas, whole } = subject;
  const random = new Random(draw, `mutants of ${problem.name}`);
  const mutants = mutantsOf(entry.solutions.cpp, random).slice(0, count);
  const least = leastSide(problem.layout);
  const controls = Array.from(
    { length: CONTROLS },
    (): Case => generateCase(problem, random, [least, least + 12]),
  );
  const [fewest, most] = problem.layout.cases;
  const failsControl = async (tester: Tester): Promise<boolean> => {
    const fixed = whole.flatMap((suite) => Array.from(suite.files(), ({ cases }) => cases));
    const files = [...chunks(controls, Math.max(fewest, Math.min(most, 10))), ...fixed];
    const found = await earliest(files, tester.jobs, async (cases) =>
      (await tester.run(cases)).verdict === "AC" ? undefined : true,
    );
    return found !== undefined;
  };
  for (const { name, code } of mutants) {
    yield* withTester(subject, { name: "mutant.cpp", bytes: Buffer.from(code) }, async (tester) => {
      const scores: Score[] = [];
      for (const { seed, suite } of arenas) {
        const { failure } = await judge(tester, { suite, budget: NO_BUDGET });
        const program = `${problem.name}: ${name}`;
        scores.push({ group: "mutants", program, seed, isCaught: failure !== undefined });
      }
      const isWrong = scores.some(({ isCaught }) => isCaught) || (await failsControl(tester));
      return isWrong ? scores : [];
    });
  }
}

export async function* scoreSlips(subject: Subject): AsyncGenerator<Score> {
  for (const [number, slip] of SLIPS.entries()) {
    if (!slip.file.startsWith(`${subject.problem.name}/`)) continue;
    const bytes = Buffer.from(textOf(slip, SLIP_SOURCES));
    const about = { group: "slips in programs", program: `slip ${number}: ${slip.file}` };
    const ids = [...slip.ids, ...(slip.orElse ?? []).flatMap((id) => id ?? [])];
    yield* scoreSource(subject, { name: basename(slip.file), bytes }, about, ids);
  }
}

/**
 * The programs in `folder/PROBLEM`. One whose name begins with "right" should pass. In
 * `folder/labels.json`, "PROBLEM/FILE" lists the ids that are true of a wrong one.
 */
export async function* scoreFolder(subject: Subject, folder: string): AsyncGenerator<Score> {
  const [own, list] = [join(folder, subject.problem.name), join(folder, "labels.json")];
  const labels: Record<string, string[]> = existsSync(list)
    ? JSON.parse(readFileSync(list, "utf8"))
    : {};
  for (const name of existsSync(own) ? readdirSync(own).sort() : []) {
    const program = `${subject.problem.name}/${name}`;
    const group = name.startsWith("right") ? "outside, right" : "outside, wrong";
    const source = { name, bytes: readFileSync(join(own, name)) };
    yield* scoreSource(subject, source, { group, program }, labels[program]);
  }
}

function scoreSource(
  subject: Subject,
  source: Source,
  about: Pick<Score, "group" | "program">,
  ids: readonly string[] | undefined,
): AsyncGenerator<Score> {
  return withTester(subject, source, async (tester) => {
    const scores: Score[] = [];
    for (const { seed, suite, name } of subject.arenas) {
      const { failure, isUnsteady } = await judge(tester, { suite, budget: NO_BUDGET });
      const given = failure && !isUnsteady ? await name(tester, failure) : undefined;
      scores.push({
        ...about,
        seed,
        isCaught: failure !== undefined,
        naming: failure && { given, ids },
      });
    }
    return scores;
  });
}

/** A program that does not build gets no score. */
async function* withTester(
  { problem, entry }: Subject,
  source: Source,
  score: (tester: Tester) => Promise<Score[]>,
): AsyncGenerator<Score> {
  const workspace = new Workspace();
  try {
    const stated = { ...problem.limits, judge: entry.judge };
    const program = await prepare(workspace, { source }, { problem, limits: stated });
    yield* await score(
      new Tester(problem, program.runner, { ...program, jobs: availableParallelism() }),
    );
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
  } finally {
    workspace.close();
  }
}
