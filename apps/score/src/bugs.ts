// Our programs with switches for bugs. They run in this process, and count their work in steps.
import { generateCase, leastSide, Random } from "@gridwalk/cases";
import { Tester, type Trial } from "@gridwalk/judge";
import type { Case, Range } from "@gridwalk/problem";
import {
  BUGS,
  type Form,
  fails,
  programOf,
  RARE_BUGS,
} from "../../../test-support/programs/all.mjs";
import type { Subject } from "./arena.js";
import type { Score } from "./board.js";

/** These programs are too slow for larger grids. */
const MOST_CELLS = 10_000;
const MOST_TRIES = 20_000;

/** Judges each form of each bug, and diagnoses the plainest form of those that have a label. */
export async function* scoreBugs({ problem, arenas }: Subject): AsyncGenerator<Score> {
  const rows = [BUGS, RARE_BUGS].flatMap((table) => table[problem.name] ?? []);
  for (const { seed, suite, name } of arenas) {
    const all = [...suite.files()];
    for (const [bug, id, forms, words, start] of rows) {
      const about = { group: "bugs in functions", program: `${problem.name}: ${bug}`, seed };
      // The likeliest files go first: those that list the bug, or that have caught another form.
      const files = all.toSorted((a, b) => +b.catches.includes(id!) - +a.catches.includes(id!));
      const isFailed = (form: Form, cases: readonly Case[]): boolean => {
        const most = form.mostCells ?? MOST_CELLS;
        const kept = cases.filter(({ puzzle }) => puzzle.cells.length <= most);
        return kept.length > 0 && fails(problem, form, kept);
      };
      for (const form of forms) {
        const index = files.findIndex(({ cases }) => isFailed(form, cases));
        if (index >= 0) files.unshift(...files.splice(index, 1));
        yield { ...about, isCaught: index >= 0 };
      }
      if (!words) continue;
      const tester = new Tester(problem, programOf(problem, forms[0]!));
      const failure = await firstFailure(tester, seed, start);
      const given = failure && (await name(tester, failure));
      yield { ...about, naming: { given, ids: id ? [id] : [] } };
    }
  }
}

/** Counted in steps, even a right program is too slow for the suite, so a random case takes its place. */
async function firstFailure(
  tester: Tester,
  seed: number,
  { sides, input }: { sides?: Range; input?: string } = {},
): Promise<Trial | undefined> {
  const { problem } = tester;
  if (input) return tester.run(Array.from(problem.read(input), (each) => problem.legalCase(each)!));
  const [random, least] = [new Random(seed, "test"), leastSide(problem.layout)];
  for (let left = MOST_TRIES; left > 0; left--) {
    const trial = await tester.run([
      generateCase(problem, random, sides ?? [least - 1, least + 6]),
    ]);
    if (trial.verdict !== "AC") return trial;
  }
  return undefined;
}
