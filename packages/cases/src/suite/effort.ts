// Whatever a problem file says, each part of its suite is made within a fixed effort, or refused.
import { Failure, type Problem } from "@gridwalk/problem";
import { allowedSize, leastSide, squareOf } from "../generate/sizes.js";

/** The cells that one part may give to the rules, and the states that it may ask them about, together. */
export const MOST_EFFORT = 400_000_000;

/** A suite tries many thousands of its smallest grids, and keeps some hundreds. */
const MOST_LEAST_CELLS = 40_000;

export function refuseLargeGrids({ layout, origin }: Problem): void {
  const { rows, cols } = allowedSize(layout, squareOf(Math.min(leastSide(layout), 4)));
  const cells = rows * cols * (layout.layers?.[0] ?? 1);
  if (cells <= MOST_LEAST_CELLS) return;
  throw new Failure("too-large", {
    en: `${origin.path}: input.numbers: the smallest grid has ${cells} cells, and tests need one of at most ${MOST_LEAST_CELLS}. Allow smaller sizes; or for a line, use input.lastPoint.`,
    ko: `${origin.path}: input.numbers: 가장 작은 격자가 ${cells}칸인데, 테스트를 만들려면 ${MOST_LEAST_CELLS}칸 이하인 격자가 필요합니다. 더 작은 크기를 허용하세요. 수직선 문제라면 input.lastPoint를 쓰세요.`,
  });
}

export function tooMuchEffort({ origin }: Problem, part: string, most: number): Failure {
  return new Failure("too-large", {
    en: `${origin.path}: the tests "${part}" need a search of over ${most} cells and states. Allow smaller grids, lower the limits, or give the state fewer values.`,
    ko: `${origin.path}: "${part}" 테스트를 만들려면 칸과 상태를 ${most}개 넘게 탐색해야 합니다. 더 작은 격자를 허용하거나, 제한이나 상태의 수를 줄이세요.`,
  });
}
