import { allowedSize, symmetries } from "@gridwalk/cases";
import { programFault } from "@gridwalk/faults";
import type { Size } from "@gridwalk/grid-core";
import {
  type Case,
  costIn,
  endRulesOf,
  FLOOR,
  hasRoute,
  indexAt,
  type Problem,
  settled,
  sideOf,
  sizeOf,
  take,
  where,
  withGoal,
} from "@gridwalk/problem";
import { contrast } from "../contrast.js";
import { type Context, PATTERN } from "../experiment.js";
import { type Response, wrongAmong } from "../runs.js";
import { type Phrase, say } from "../words/phrase.js";

/** The cells of all the cases that are made for one size. A cap may be far up, so this is generous. */
const MOST_CELLS = 1_000_000;
const EDITS = 300;

/** The states beside the goal may reach the cap first, which blurs it by about this share. */
const BLUR = 1 / 16;

/** Whether the program is right exactly while the answer is below some value, size by size. */
export const costCap = contrast(async (context, failure) => {
  const { problem, runs, pool } = context;
  const { puzzle, answer } = failure;
  if (typeof answer !== "number" || answer < PATTERN) return undefined;
  // A cap may grow with the grid, but does not fall.
  const refutes = (result: Response): boolean =>
    result.answer !== null &&
    (result.isRight
      ? fitsIn(result.puzzle, puzzle) && costIn(result.answer) >= blurred(answer)
      : fitsIn(puzzle, result.puzzle) && costIn(result.answer) < PATTERN);
  if (runs.results.some(refutes)) return undefined;
  if (!(await runs.isRightOnAll(atTheFarEnd(problem, failure)))) return undefined;

  const [least, small] = pool.smallSides;
  // A cap that grows with the grid may be out of reach on a large one, so a tiny grid gets two more.
  const sides = [least + 1, Math.max(Math.ceil(sideOf(puzzle) * 1.2), small + 2)];
  const larger = sides
    .map((side) => allowedSize(problem.layout, { rows: side, cols: side }))
    .filter((size) => fitsIn(puzzle, size) && !fitsIn(size, puzzle));
  const evidence: Phrase[] = [];
  const [having, lacking]: [Case[], Case[]] = [[], []];
  for (const size of [puzzle, ...larger]) {
    const results = await ladder(context, size, size === puzzle ? symmetries(problem, puzzle) : []);
    if (!results) return undefined;
    const [cap, highest] = [lowestWrong(results), highestRight(results)];
    const below = results.filter((result) => costIn(result.answer) < cap);
    const above = results.filter((result) => costIn(result.answer) > highest);
    lacking.push(...below);
    having.push(...above);
    if (below.length === 0 || above.length === 0) continue;
    const [upTo, from] = [highestRight(below), lowestWrong(above)].map((cost) =>
      context.reader.printed(cost),
    );
    evidence.push(
      say(
        "rightUpTo",
        sizeOf({ ...size, ...(puzzle.isLine && { isLine: true }) }),
        below.length,
        upTo!,
        above.length,
        from!,
      ),
    );
  }
  if (evidence.length === 0 || !bySize(runs.results).every(isParted)) return undefined;
  return { having, lacking, tell: () => ({ evidence, fault: programFault("cost-capped") }) };
});

/** On a line, a longer search also gets further, to where an array may end. These get there at once. */
function atTheFarEnd(problem: Problem, { puzzle }: Case): Case[] {
  const { layout } = problem;
  return (layout.isLine ? [0, 1] : []).flatMap((first) => {
    const places = puzzle.places.map((place, index) => ({
      ...place,
      col: layout.cols[1] - 1 - ((first + index) % 2),
    }));
    return problem.legalCase(settled(layout, { ...puzzle, places })) ?? [];
  });
}

/** Probes of one size with answers on both sides of the cap. Undefined if no cap parts them. */
async function ladder(
  { problem, runs, pool }: Context,
  size: Size,
  given: readonly Case[],
): Promise<Response[] | undefined> {
  const count = Math.max(MOST_CELLS / (size.rows * size.cols) / 2, 2);
  const ofSize = (): Response[] =>
    runs.results.filter(
      (result) => hasRoute(result) && fitsIn(result.puzzle, size) && fitsIn(size, result.puzzle),
    );
  const cases = [...given.slice(0, 4), ...take(where(pool.ofEachFamily(size), hasRoute), count)];
  if (await runs.find(cases, () => !isParted(ofSize()))) return undefined;
  // Shortens the dearest routes by halves, to find the very edge.
  const dearest = wrongAmong(ofSize()).sort((a, b) => costIn(b.answer) - costIn(a.answer));
  for (const whole of dearest.slice(0, 2)) {
    const route = [...problem.route(whole.puzzle)!];
    for (let [low, high] = [0, route.length - 1]; high - low > 1 && isParted(ofSize()); ) {
      const middle = (low + high) >> 1;
      const cut = shortened(problem, whole, route[middle]!);
      if (!cut || (await runs.askOne(cut)).isRight) low = middle;
      else high = middle;
    }
  }
  // A route that is cut short may lose much of its cost at once, so edits fill what gap is left.
  const isInGap = ({ answer }: Case): boolean =>
    costIn(answer) > highestRight(ofSize()) && costIn(answer) < lowestWrong(ofSize());
  for (const { puzzle } of dearest.slice(-1)) {
    const edits = pool.near(
      puzzle,
      Math.min(EDITS, count),
      ({ answer }) => costIn(answer) > highestRight(ofSize()),
    );
    for (const each of take(where(edits, isInGap), PATTERN * 2)) await runs.askOne(each);
  }
  return isParted(ofSize()) ? ofSize() : undefined;
}

/** Moves the goal to a cell of the route. If the goal is a corner, clears the way on from there. */
function shortened(
  problem: Problem,
  { puzzle }: Case,
  at: { row: number; col: number },
): Case | undefined {
  const { layout } = problem;
  const { goal } = endRulesOf(layout);
  const draft =
    goal && goal.by !== "corner"
      ? withGoal(puzzle, at)
      : { ...puzzle, cells: puzzle.cells.slice().fill(FLOOR, indexAt(puzzle, at)) };
  const made = problem.legalCase(settled(layout, draft));
  return made?.answer === null ? undefined : made;
}

function bySize(results: readonly Response[]): Response[][] {
  const routed = results.filter(({ answer }) => answer !== null);
  const sidesOf = ({ puzzle }: Response): string => `${puzzle.rows} ${puzzle.cols}`;
  return [...new Set(routed.map(sidesOf))].map((size) =>
    routed.filter((each) => sidesOf(each) === size),
  );
}

function isParted(results: readonly Response[]): boolean {
  return highestRight(results) < blurred(lowestWrong(results));
}

function blurred(cap: number): number {
  return cap + Math.round(cap * BLUR);
}

function fitsIn(a: Size, b: Size): boolean {
  return a.rows <= b.rows && a.cols <= b.cols;
}

function lowestWrong(results: readonly Response[]): number {
  return Math.min(...wrongAmong(results).map(({ answer }) => costIn(answer)));
}

function highestRight(results: readonly Response[]): number {
  return Math.max(...results.filter(({ isRight }) => isRight).map(({ answer }) => costIn(answer)));
}
