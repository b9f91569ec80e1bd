import type { Cell } from "@gridwalk/grid-core";
import {
  type Case,
  directionOf,
  type Fields,
  FLOOR,
  fieldsOf,
  kindOf,
  layersCrossed,
  type Move,
  type Problem,
  type ProblemKind,
  type Puzzle,
  sameCell,
  stepsBetween,
  take,
} from "@gridwalk/problem";
import { arrivalsOf, CHEAPEST_FIRST } from "./search/faulty-search.js";
import { graphOf, isOnTheSpot } from "./search/graphs.js";

/** What a few small cases show of a problem's rules. The faults are derived from it. */
export interface Survey {
  readonly problem: Problem;
  readonly kind: ProblemKind;
  /** Those that take more than one value, each with the most that it was seen to take. */
  readonly fields: Fields;
  /** The field, if any, that decides the direction of every move to another cell. */
  readonly facing: string | undefined;
  readonly hasEqualCosts: boolean;
  /** Whether some moves cost nothing, and the rest cost the same. */
  readonly hasFreeMoves: boolean;
  /** Whether some move stays on its cell, as a turn or a wait does. */
  readonly hasTurns: boolean;
  /** Whether some move changes both the row and the column. */
  readonly hasJumps: boolean;
  /** Whether some move ends on a wall. */
  readonly entersWalls: boolean;
  readonly hasMaxCost: boolean;
  readonly hasStartCost: boolean;
  /** Whether moves depend on the cost so far. */
  readonly readsCost: boolean;
  /** The input's numbers that limit a field, as k limits the walls broken, or the cost. */
  readonly limits: readonly string[];
  /** The name of what spreads over the grid, if anything does. */
  readonly hazard: string | undefined;
  /** A field that goes from 0 to 1 at one place, and never back. Learners then search twice. */
  readonly stage: { readonly field: string; readonly place: string } | undefined;
  readonly mostStarts: number;
  /** Whether the starts of one puzzle may be on different cells. */
  readonly hasManyStartCells: boolean;
  /** On a line, the actions that tell its moves apart. Elsewhere, directions do that. */
  readonly namedMoves: readonly string[];
  /** One move of each kind that was met, but for those to another layer. */
  readonly moveKinds: readonly MoveKind[];
}

/** One entry of a program's table of moves. */
export interface MoveKind {
  readonly action: string | undefined;
  readonly down: number;
  readonly right: number;
}

/** A slide may have any length, so a move of more cells than this is known by its direction alone. */
export const LONGEST_STRIDE = 3;

export function moveKind(from: Cell, to: Cell, action: string | undefined): MoveKind {
  const [down, right] = [to.row - from.row, to.col - from.col];
  if (stepsBetween(from, to) <= LONGEST_STRIDE) return { action, down, right };
  const far = (length: number): number => Math.sign(length) * (LONGEST_STRIDE + 1);
  return { action, down: far(down), right: far(right) };
}

export function keyOfKind({ action, down, right }: MoveKind): string {
  return `${down} ${right} ${action}`;
}

/** So many states of each cell show every kind of move, and bound the work whatever the fields. */
const STATES_PER_CELL = 8;

export function surveyOf(problem: Problem, cases: readonly Case[]): Survey {
  const examples = cases.map(({ puzzle }) => puzzle);
  const counts: Record<string, number> = {};
  const moves: Move[] = [];
  /** For each move that changes a field, the place where it ends, if it is the field's only rise. */
  const rises = new Set<string | undefined>();
  const kinds: MoveKind[] = [];
  let entersWalls = false;
  for (const puzzle of examples) {
    const graph = graphOf(problem, puzzle);
    for (const { name, count } of graph.fields) {
      if (count > (counts[name] ?? 1)) counts[name] = count;
    }
    const some = arrivalsOf(
      graph,
      { queue: "fifo", visited: "when queued", testsTurns: true },
      ({ cell, variant }) => Math.floor((cell + variant / graph.perCell) * STATES_PER_CELL),
    );
    for (const { node } of some) {
      moves.push(...graph.movesFrom(node));
      for (const { from, to, action } of graph.movesFrom(node)) {
        if (layersCrossed(puzzle, from.state, to.state) === 0)
          kinds.push(moveKind(from.state, to.state, action));
      }
      for (const { to } of graph.movesFrom(node).filter(({ to }) => to.variant !== node.variant)) {
        rises.add(
          puzzle.places.findLast((place) => node.variant === 0 && sameCell(place, to.state))?.name,
        );
      }
      entersWalls ||= (puzzle.cells[node.cell] ?? FLOOR) === problem.layout.wall;
    }
  }
  const fields = fieldsOf(problem, counts);

  const costs = new Set(moves.map(({ cost }) => cost));
  const graphs = examples.map((puzzle) => graphOf(problem, puzzle));
  const isLimit = (name: string): boolean =>
    graphs.every(({ fields, maxCost }, index) =>
      [maxCost, ...fields.map(({ count }) => count - 1)].includes(examples[index]!.numbers[name]!),
    );
  return {
    problem,
    kind: kindOf(problem, cases),
    fields,
    facing: fields.others.find(({ name, count }) => count === 4 && steers(name, moves))?.name,
    hasEqualCosts: costs.size <= 1,
    hasFreeMoves: costs.size === 2 && costs.has(0),
    hasTurns: moves.some(isOnTheSpot),
    hasJumps: kinds.some(({ down, right }) => down !== 0 && right !== 0),
    entersWalls,
    hasMaxCost: graphs.some(({ maxCost }) => maxCost < Number.MAX_VALUE),
    readsCost: examples.some((puzzle) => movesReadCost(problem, puzzle)),
    limits: Object.keys(problem.layout.numbers).filter(isLimit),
    hazard: examples[0] && problem.rules(examples[0]).hazard?.name,
    hasStartCost: examples.some((puzzle) => problem.rules(puzzle).startCost),
    stage: stageOf(problem, fields, rises),
    mostStarts: Math.max(...graphs.map(({ starts }) => starts.length)),
    hasManyStartCells: graphs.some(({ starts }) => starts.some((s) => s.cell !== starts[0]!.cell)),
    namedMoves: problem.layout.isLine
      ? [...new Set(kinds.flatMap(({ action }) => action ?? []))]
      : [],
    moveKinds: [...new Map(kinds.map((kind) => [keyOfKind(kind), kind])).values()],
  };
}

function steers(field: string, moves: readonly Move[]): boolean {
  const directions: number[] = [];
  return moves.every(({ from, to }) => {
    if (from.cell === to.cell) return true;
    const direction = directionOf(from.state, to.state);
    directions[from.state[field]!] ??= direction;
    return directions[from.state[field]!] === direction;
  });
}

/** So many states of each example show whether its moves depend on the cost so far. */
const TIMED_STATES = 50;

function movesReadCost(problem: Problem, puzzle: Puzzle): boolean {
  const { moves } = problem.rules(puzzle);
  const arrivals = take(arrivalsOf(graphOf(problem, puzzle), CHEAPEST_FIRST), TIMED_STATES);
  return [...arrivals].some(({ node, cost }) => {
    const [now, later] = [cost, cost + 1].map((soFar) => {
      const offers: unknown[] = [];
      moves(node.state, (to, price) => void offers.push(to.row, to.col, price), soFar);
      return `${offers}`;
    });
    return now !== later;
  });
}

function stageOf(
  { layout }: Problem,
  { all }: Fields,
  rises: ReadonlySet<string | undefined>,
): Survey["stage"] {
  const [[field], [place]] = [all, rises];
  const isOne = layout.places.some(
    ({ name, count }) => name === place && count[0] === 1 && count[1] === 1,
  );
  return all.length === 1 && field?.count === 2 && rises.size === 1 && isOne
    ? { field: field.name, place: place! }
    : undefined;
}
