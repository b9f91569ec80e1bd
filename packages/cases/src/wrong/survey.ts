import { type Problem, type State, sameCell } from "@gridwalk/problem";
import { generateCase } from "../generate/generate.js";
import { leastSide } from "../generate/sizes.js";
import { Random } from "../random.js";
import { graphSearch } from "./faulty-search.js";
import { directionOf, StateGraph } from "./state-graph.js";

/** What a few small cases show of a problem's rules. */
export interface Survey {
  /** The fields of the state that take more than one value. */
  readonly fields: readonly string[];
  readonly hasEqualCosts: boolean;
  /** Whether some move stays on its cell, as a turn or a wait does. */
  readonly hasSpotMoves: boolean;
  /** Whether all the moves from a state go to one cell, as a beam's do. */
  readonly isBeam: boolean;
  /** Whether some move changes both the row and the column. */
  readonly hasJumps: boolean;
  readonly mostStarts: number;
  readonly hasMaxCost: boolean;
  /** Every value of `moveKind` that was met. */
  readonly moveKinds: readonly string[];
}

/** Tells one entry of a program's table of moves from another. All long straight moves are alike. */
export function moveKind(from: State, to: State, action = ""): string {
  const [down, right] = [to.row - from.row, to.col - from.col];
  const isLong = Math.abs(down) + Math.abs(right) > 3;
  return `${action} ${isLong ? "NESW"[directionOf(from, to)] : `${down},${right}`}`;
}

const surveys = new WeakMap<Problem, Survey>();

/** Throws a ProblemFailure if no legal case can be found. */
export function surveyOf(problem: Problem): Survey {
  if (!surveys.has(problem)) surveys.set(problem, survey(problem));
  return surveys.get(problem)!;
}

function survey(problem: Problem): Survey {
  const random = new Random(0, "survey");
  const least = leastSide(problem.layout);
  const [fields, moveKinds, costs] = [new Set<string>(), new Set<string>(), new Set<number>()];
  const found = {
    hasSpotMoves: false,
    hasJumps: false,
    isBeam: true,
    mostStarts: 0,
    hasMaxCost: false,
  };
  // Eight marks for each cell show every kind of move, and bound the work whatever the state.
  const explore = graphSearch("fifo queued never", {
    index: 0,
    keyOf: ({ key, cell }, { perCell }) => cell * 8 + Math.floor(((key % perCell) * 8) / perCell),
  });
  for (let left = 20; left > 0; left--) {
    const { puzzle } = generateCase(problem, random, [least + 2, least + 4]);
    const rules = problem.rules(puzzle);
    for (const [field, values] of Object.entries(rules.state)) if (values > 1) fields.add(field);
    found.mostStarts = Math.max(found.mostStarts, rules.starts.length);
    found.hasMaxCost ||= Number.isFinite(rules.maxCost);
    const moves: typeof rules.moves = (from, go) => {
      let first: State | undefined;
      rules.moves(from, (to, cost = 1, action) => {
        first ??= { ...to };
        costs.add(cost);
        moveKinds.add(moveKind(from, to, action));
        found.hasSpotMoves ||= sameCell(from, to);
        found.hasJumps ||= to.row !== from.row && to.col !== from.col;
        found.isBeam &&= sameCell(first, to);
        go(to, cost);
      });
    };
    explore(new StateGraph(puzzle, { ...rules, moves }));
  }
  return {
    ...found,
    fields: [...fields],
    moveKinds: [...moveKinds],
    hasEqualCosts: costs.size <= 1,
  };
}
