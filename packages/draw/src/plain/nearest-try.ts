import { ahead, type Cell, type Rules as EngineRules, leastCosts } from "@gridwalk/grid-core";
import {
  aroundInLayers,
  type CheckedRules,
  contains,
  type Field,
  indexAt,
  type Layout,
  type Puzzle,
  type State,
  type Step,
  statesPerCell,
  valuesOf,
} from "@gridwalk/problem";

/** How many of a cell's states are asked for their moves. Marbles has 100, and keys 64. */
const MOST_VARIANTS = 1000;

/** Where the routes come closest to a place that none reaches, and what stops them there. */
export interface NearestTry {
  readonly stop: Step;
  /** A cell nearer the place, which no route enters. */
  readonly next: Cell;
  /** Set if other states of the stop's cell have a move to `next`. It may have a name. */
  readonly refused?: { readonly action: string | undefined };
}

/** Gives none without a start or a target. It throws what the rules and the engine throw. */
export function nearestTry(
  layout: Layout,
  puzzle: Puzzle,
  rules: CheckedRules,
  targets: readonly Cell[],
): NearestTry | undefined {
  if (rules.starts.length === 0 || targets.length === 0) return undefined;
  const reach = leastCosts(puzzle, rules);
  const distances = leastCosts(puzzle, walkFrom(targets, layout, puzzle));
  const distanceOf = ({ row, col }: Cell): number => distances({ row, col })!;
  const nearestOf = <T extends Cell>(cells: Iterable<T>): T => {
    let best: T | undefined;
    for (const cell of cells) if (!best || distanceOf(cell) < distanceOf(best)) best = cell;
    return best!;
  };
  const { cost, action = "", ...state } = reach.pathToCell(nearestOf(reach.cells()))!.steps.at(-1)!;
  const stop: Step = { row: state.row, col: state.col, cost, action: `${action}`, state };
  if (distanceOf(stop) === 0) return undefined;

  const isNearer = (cell: Cell): boolean =>
    contains(puzzle, cell) && distanceOf(cell) < distanceOf(stop);
  const moves = movesOfOtherStates(rules, stop).filter(isNearer);
  if (moves.length === 0) return { stop, next: nearestOf(around(puzzle, stop).filter(isNearer)) };
  const move = nearestOf(moves);
  return { stop, next: move, refused: { action: move.action } };
}

/** Plain steps, where one wall costs more than any way round. So a door is found before a wall. */
function walkFrom(starts: readonly Cell[], { wall }: Layout, puzzle: Puzzle): EngineRules {
  const { cells } = puzzle;
  return {
    starts: starts.map(({ row, col }) => ({ row, col })),
    moves(from, go) {
      const cost = cells[indexAt(puzzle, from)] === wall ? cells.length : 1;
      for (const to of around(puzzle, from)) go(to, cost);
    },
  };
}

function around(puzzle: Puzzle, cell: Cell): Cell[] {
  if (puzzle.layers) return aroundInLayers(puzzle)(cell);
  return [0, 1, 2, 3].map((heading) => ahead(cell, heading));
}

type Landing = Cell & { readonly action: string | undefined };

/** Where a step's cell would lead with any values in its fields, such as every key. */
function movesOfOtherStates(rules: CheckedRules, { row, col, cost }: Step): Landing[] {
  const fields = Object.entries(rules.state).map(([name, count]): Field => ({ name, count }));
  const landings: Landing[] = [];
  const note = (to: State, _?: number, action?: string): void => {
    landings.push({ row: to.row, col: to.col, action });
  };
  for (let variant = Math.min(MOST_VARIANTS, statesPerCell(fields)); variant-- > 0; ) {
    try {
      rules.moves({ ...valuesOf(fields, variant), row, col }, note, cost);
    } catch {
      // Rules need not hold for a state that no route has.
    }
  }
  return landings;
}
