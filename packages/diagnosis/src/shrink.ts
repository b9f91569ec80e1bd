import { bySimplicity, inTurn, removals, shrink, simpler } from "@gridwalk/cases";
import type { Trial } from "@gridwalk/judge";
import { type Case, sideOf, take, where } from "@gridwalk/problem";
import type { Context } from "./experiment.js";
import { type Response, withinAllowance } from "./runs.js";

/**
 * Ever smaller inputs with the failure's verdict, the failure first. None of the others has been
 * run under the full limits.
 */
export async function shrinkFailure(context: Context, failure: Trial): Promise<Trial[]> {
  const trail = [failure];
  const keep = async (cases: readonly Case[]): Promise<Trial | undefined> => {
    const trial = await context.runs.run(cases);
    return trial.verdict === failure.verdict ? trial : undefined;
  };
  await withinAllowance(async () => {
    const least = await shrink(trail, (trial) => smallerFiles(context, trial), inTurn(keep));
    if (least.cases.length === 1) await shrinkCase(context, trail);
  });
  return trail;
}

/** Fewer cases first; then, where several are needed, each of them cut down. */
function* smallerFiles({ problem, reader }: Context, trial: Trial): Generator<readonly Case[]> {
  const { cases } = trial;
  if (cases.length === 1) return;
  const wrong = reader.firstWrong(trial);
  yield [cases[wrong]!];
  if (wrong > 0 && cases.length > 2) yield cases.slice(wrong - 1, wrong + 1);
  yield* removals(cases);
  for (const [index, { puzzle }] of cases.entries()) {
    for (const smaller of simpler(problem, puzzle)) yield cases.with(index, smaller);
  }
}

async function shrinkCase({ problem, runs, pool }: Context, trail: Trial[]): Promise<void> {
  const { verdict, hasAnswer } = runs.record(trail.at(-1)!);
  const isAlike = (each: Response): boolean =>
    each.verdict === verdict && each.hasAnswer === hasAnswer;
  const firstAlike = async (cases: Iterable<Case>): Promise<Trial | undefined> =>
    (await runs.find(cases, isAlike))?.trial;
  const cutDown = (): Promise<Trial> =>
    shrink(trail, ({ cases }) => simpler(problem, cases[0]!.puzzle), firstAlike);
  const side = sideOf((await cutDown()).cases[0]!.puzzle);
  if (side <= pool.smallSides[0]) return;
  // Cutting can stall where a smaller case of another shape still fails. Most runs are kept to cut that.
  const smaller = where(pool.small(), ({ puzzle }) => sideOf(puzzle) < side);
  const others = [...take(smaller, Math.floor(runs.allowance.runs / 4))];
  const found = await firstAlike(others.sort((a, b) => bySimplicity(a.puzzle, b.puzzle)));
  if (found && trail.push(found)) await cutDown();
}
