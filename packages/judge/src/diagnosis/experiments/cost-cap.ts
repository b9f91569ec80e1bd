import { allowedSize, symmetries } from "@gridwalk/cases";
import type { Size } from "@gridwalk/grid-core";
import { type Answer, type Case, FLOOR, type Problem, settled, sideOf } from "@gridwalk/problem";
import { take } from "../../parallel.js";
import { named } from "../advice.js";
import { type Finding, type Lab, PATTERN, share, sizeInWords } from "../experiment.js";
import { type Probe, wrongAmong } from "../prober.js";
import { hasRoute, where } from "../sampler.js";

/** The cells of all the cases that are made for one size. */
const MOST_CELLS = 1_000_000;
/** The states beside the goal may reach the cap first, which blurs it by about this share. */
const BLUR = 1 / 16;

/** Whether the program is right exactly while the answer is below some value, size by size. */
export async function costCap(lab: Lab, failure: Probe): Promise<Finding | undefined> {
  const { problem, prober, sampler } = lab;
  const { puzzle, answer } = failure;
  if (answer === null || answer < PATTERN) return undefined;
  // A cap may grow with the grid, but does not fall.
  const refutes = (probe: Probe): boolean =>
    probe.answer !== null &&
    (probe.isRight
      ? fitsIn(probe.puzzle, puzzle) && probe.answer >= blurred(answer)
      : fitsIn(puzzle, probe.puzzle) && probe.answer < PATTERN);
  if (prober.probes.some(refutes)) return undefined;

  const [least, small] = sampler.smallSides;
  // A cap that grows with the grid may be out of reach on a large one, so a tiny grid gets two more.
  const sides = [least + 1, Math.max(Math.ceil(sideOf(puzzle) * 1.2), small + 2)];
  const larger = sides
    .map((side) => allowedSize(problem.layout, { rows: side, cols: side }))
    .filter((size) => fitsIn(puzzle, size) && !fitsIn(size, puzzle));
  const evidence: string[] = [];
  const [rightAnswers, failures] = [new Set<Answer>(), new Set<Probe>()];
  for (const size of [puzzle, ...larger]) {
    const probes = await ladder(lab, size, size === puzzle ? symmetries(problem, puzzle) : []);
    if (!probes) return undefined;
    const [cap, highest] = [lowestWrong(probes), highestRight(probes)];
    const below = probes.filter((probe) => probe.answer! < cap);
    const above = probes.filter((probe) => probe.answer! > highest);
    for (const probe of below) rightAnswers.add(probe.answer);
    for (const probe of above) failures.add(probe);
    if (below.length === 0 || above.length === 0) continue;
    const [upTo, from] = [highestRight(below), lowestWrong(above)].map((cost) =>
      lab.reader.printed(cost),
    );
    evidence.push(
      `At ${sizeInWords(size)}, it was right on ${share(below.length, below.length)} with an answer up to ${upTo}, and on none of the ${above.length} from ${from} up.`,
    );
  }
  const isShown =
    rightAnswers.size >= PATTERN &&
    failures.size > PATTERN &&
    evidence.length > 0 &&
    bySize(prober.probes).every(isParted);
  return isShown ? { evidence, mistake: named("cost-capped") } : undefined;
}

/** Probes of one size with answers on both sides of the cap. Undefined if no cap parts them. */
async function ladder(
  { problem, prober, sampler }: Lab,
  size: Size,
  given: readonly Case[],
): Promise<Probe[] | undefined> {
  const count = Math.max(MOST_CELLS / (size.rows * size.cols) / 2, 2);
  const ofSize = (): Probe[] =>
    prober.probes.filter(
      (probe) => hasRoute(probe) && fitsIn(probe.puzzle, size) && fitsIn(size, probe.puzzle),
    );
  const cases = [...given.slice(0, 4), ...take(where(sampler.ofEachFamily(size), hasRoute), count)];
  if (await prober.find(cases, () => !isParted(ofSize()))) return undefined;
  // Shortens the dearest routes by halves, to find the very edge.
  const dearest = wrongAmong(ofSize()).sort((a, b) => b.answer! - a.answer!);
  for (const whole of dearest.slice(0, 2)) {
    const route = [...problem.route(whole.puzzle)!];
    for (let [low, high] = [0, route.length - 1]; high - low > 1 && isParted(ofSize()); ) {
      const middle = (low + high) >> 1;
      const cut = shortened(problem, whole, route[middle]!);
      if (!cut || (await prober.askOne(cut)).isRight) low = middle;
      else high = middle;
    }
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
  const { places, cols } = puzzle;
  const goal = places[1];
  const isFixed =
    !goal || layout.places.some(({ name, by }) => name === goal.name && by === "corner");
  const draft = isFixed
    ? { ...puzzle, cells: puzzle.cells.slice().fill(FLOOR, at.row * cols + at.col) }
    : { ...puzzle, places: places.with(1, { name: goal.name, row: at.row, col: at.col }) };
  const made = problem.legalCase(settled(layout, draft));
  return made?.answer === null ? undefined : made;
}

function bySize(probes: readonly Probe[]): Probe[][] {
  const routed = probes.filter(({ answer }) => answer !== null);
  const sizeOf = ({ puzzle }: Probe): string => sizeInWords(puzzle);
  return [...new Set(routed.map(sizeOf))].map((size) =>
    routed.filter((each) => sizeOf(each) === size),
  );
}

function isParted(probes: readonly Probe[]): boolean {
  return highestRight(probes) < blurred(lowestWrong(probes));
}

function blurred(cap: number): number {
  return cap + Math.round(cap * BLUR);
}

function fitsIn(a: Size, b: Size): boolean {
  return a.rows <= b.rows && a.cols <= b.cols;
}

function lowestWrong(probes: readonly Probe[]): number {
  return Math.min(...wrongAmong(probes).map(({ answer }) => answer!));
}

function highestRight(probes: readonly Probe[]): number {
  return Math.max(...probes.filter(({ isRight }) => isRight).map(({ answer }) => answer!));
}
