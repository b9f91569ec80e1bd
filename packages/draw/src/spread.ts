import type { Cell } from "@gridwalk/grid-core";
import {
  type CheckedRules,
  cellAt,
  cellName,
  costsByCell,
  counted,
  indexAt,
  type Puzzle,
  rounded,
  type Translated,
  withParticle,
} from "@gridwalk/problem";
import type { DeadEnd } from "./art.js";
import { anyCost, timeOf, unitOf, type Words } from "./words.js";

/** Something that spreads over the grid: a hazard, or a search whose answer comes from every cell. */
export interface Spread {
  /** The hazard in words, or undefined for the search. */
  readonly hazard: string | undefined;
  /** The cost at which it gets to each cell, by the cell's index; Infinity where it never does. */
  readonly costs: ArrayLike<number> & Iterable<number>;
}

export function spreadOf(puzzle: Puzzle, rules: CheckedRules, words: Words): Spread | undefined {
  const { answer, hazard } = rules;
  if (answer) return { hazard: undefined, costs: costsByCell(puzzle, rules) };
  if (!hazard) return undefined;
  const costs = new Float64Array(puzzle.cells.length).map((_, index) =>
    hazard.reaches(cellAt(puzzle, index)),
  );
  return costs.some(Number.isFinite) ? { hazard: words.place(hazard.name), costs } : undefined;
}

/** The indices of the cells that it gets to at each cost, cheapest first. */
export function cellsByCost({ costs }: Spread): Map<number, number[]> {
  const cells = new Map<number, number[]>();
  for (const [index, cost] of Array.from(costs, rounded).entries()) {
    if (cost < Infinity) (cells.get(cost) ?? cells.set(cost, []).get(cost)!).push(index);
  }
  return new Map([...cells].sort(([a], [b]) => a - b));
}

/** What its numbers mean. */
export function meaningOf(words: Words, { hazard }: Spread): Translated {
  if (hazard)
    return { en: `when the ${hazard} gets there`, ko: `${withParticle(hazard, "이")} 닿는 때` };
  return words.hasUnit
    ? { en: `${unitOf(words)} to get there`, ko: `닿기까지 ${anyCost(words)}` }
    : { en: "least cost", ko: "최소 비용" };
}

/** How far a search spreads. It stands in place of a route. */
export function extentOf(
  puzzle: Puzzle,
  { costs }: Spread,
  words: Words,
  isSolid: (cell: Cell) => boolean,
): DeadEnd {
  let [farthest, reached, missed] = [-1, 0, 0];
  for (let index = 0; index < costs.length; index++) {
    if (costs[index] === Infinity) missed += Number(!isSolid(cellAt(puzzle, index)));
    else if (reached++ === 0 || costs[index]! > costs[farthest]!) farthest = index;
  }
  const last = cellName(cellAt(puzzle, farthest), puzzle);
  const sentences = [
    reached === 0
      ? { en: "The search has no start.", ko: "탐색을 시작할 칸이 없습니다." }
      : {
          en: `The search reaches ${counted(reached, "cell")}. The farthest is ${last}, ${timeOf(words, costs[farthest]!)}.`,
          ko: `모두 ${reached}칸에 닿습니다. 가장 먼 칸은 ${last}이고, ${timeOf(words, costs[farthest]!)}에 닿습니다.`,
        },
    missed > 0
      ? {
          en: `It never reaches ${counted(missed, "marked cell")}.`,
          ko: `표시한 ${missed}칸에는 끝내 닿지 않습니다.`,
        }
      : [],
  ];
  return {
    reaches: (cell) => costs[indexAt(puzzle, cell)]! < Infinity,
    why: sentences
      .flat()
      .map((each) => each[words.language])
      .join(" "),
  };
}
