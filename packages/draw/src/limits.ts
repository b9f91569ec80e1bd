import type { Size } from "@gridwalk/grid-core";
import {
  Failure,
  type Problem,
  type Puzzle,
  type Shape,
  type Step,
  sideOf,
  type Translated,
  verbatim,
} from "@gridwalk/problem";
import { chartOf } from "./chart.js";

export type Format = "text" | "SVG" | "HTML";

/** The most rows, and the most columns, that each format draws. */
export const MAX_SIDE: Readonly<Record<Format, number>> = { text: 1000, SVG: 500, HTML: 250 };

const MAX_STEPS = 250_000;
const MAX_CASES = 10_000;
const MAX_CELLS_IN_ALL = 4_000_000;

export const ELSEWHERE: Translated = {
  en: '"gridwalk solve --json" gives the route at any size',
  ko: '"gridwalk solve --json"은 어떤 크기에서든 경로를 알려 줍니다',
};

const ONE_CASE: Translated = {
  en: "choose one with --case",
  ko: "--case로 케이스 하나를 골라 주세요",
};

/** Why a grid is too large for the format, if it is. It takes no search. */
export function excessOf(format: Format, shape: Shape): Translated | undefined {
  if (shape.isLine) return undefined;
  const size = chartOf(shape);
  const spread = shape.layers
    ? { en: " with its layers side by side", ko: "층을 나란히 놓으면 " }
    : verbatim("");
  const side = MAX_SIDE[format];
  if (sideOf(size) <= side) return undefined;
  return {
    en: `the grid is ${size.rows} by ${size.cols}${spread.en}, and ${format} draws up to ${side} by ${side}`,
    ko: `${spread.ko}격자가 ${size.rows}×${size.cols} 크기인데, 이 형식은 ${side}×${side}까지만 그립니다`,
  };
}

function tooLarge(cause: Translated, advice: Translated): Failure {
  return new Failure("too-large", {
    en: `${cause.en}; ${advice.en}`,
    ko: `${cause.ko}. ${advice.ko}`,
  });
}

function checkSize(format: Format, size: Size): void {
  const excess = excessOf(format, size);
  if (excess) throw tooLarge(excess, ELSEWHERE);
}

/** Takes cases for one document, and refuses as soon as one is past a limit. */
export function checkedCases(format: Format, puzzles: Iterable<Puzzle>): Puzzle[] {
  const cases: Puzzle[] = [];
  let cells = 0;
  for (const puzzle of puzzles) {
    checkSize(format, puzzle);
    cells += puzzle.rows * puzzle.cols;
    if (cases.push(puzzle) > MAX_CASES || cells > MAX_CELLS_IN_ALL) {
      const cause = {
        en: `${format} holds up to ${MAX_CASES} cases and ${MAX_CELLS_IN_ALL} cells in all`,
        ko: `이 형식에는 케이스 ${MAX_CASES}개, 모두 합해 ${MAX_CELLS_IN_ALL}칸까지만 담을 수 있습니다`,
      };
      throw tooLarge(cause, ONE_CASE);
    }
  }
  return cases;
}

/** The route's steps, or none. A route that is too long is refused before it is all in memory. */
export function checkedSteps(format: Format, problem: Problem, puzzle: Puzzle): Step[] {
  checkSize(format, puzzle);
  const steps: Step[] = [];
  for (const step of problem.route(puzzle) ?? []) {
    // The start is no step taken.
    if (steps.push(step) - 1 > MAX_STEPS) {
      const cause = {
        en: `the route has more than the ${MAX_STEPS} steps that ${format} draws`,
        ko: `경로가 너무 깁니다. 이 형식은 ${MAX_STEPS}단계까지만 그립니다`,
      };
      throw tooLarge(cause, ELSEWHERE);
    }
  }
  return steps;
}

/** The route of each case, for a page that holds them all. */
export function checkedRoutes(problem: Problem, puzzles: readonly Puzzle[]): Step[][] {
  let total = 0;
  return puzzles.map((puzzle) => {
    const steps = checkedSteps("HTML", problem, puzzle);
    total += steps.length - 1;
    if (total <= MAX_STEPS) return steps;
    const cause = {
      en: `this page holds up to ${MAX_STEPS} steps in all`,
      ko: `이 페이지에는 모두 합해 ${MAX_STEPS}단계까지만 담을 수 있습니다`,
    };
    throw tooLarge(cause, ONE_CASE);
  });
}
