// Small changes to any problem's rules. A program may be a right solution to the changed problem.
import { search } from "@gridwalk/grid-core";
import {
  type Answer,
  type CheckedRules,
  contains,
  FLOOR,
  indexAt,
  isFloor,
  type Problem,
  type Puzzle,
  type State,
  settled,
  terrainOf,
} from "@gridwalk/problem";
import { stateGraph } from "./state-graph.js";

export interface ChangedRule {
  /** It follows "what would be right if". */
  readonly words: string;
  /** Undefined where the change makes no sense of the puzzle. */
  solve(puzzle: Puzzle): Answer | undefined;
}

/** A field with more values than this is no heading or colour, and a goal would not name it. */
const FEW_VALUES = 8;

/** `example` is a small puzzle that shows which actions and fields there are. */
export function changedRules(problem: Problem, example: Puzzle): ChangedRule[] {
  return [...changedAnswers(problem), ...changedInputs(problem), ...changedMoves(problem, example)];
}

function* changedAnswers(problem: Problem): Generator<ChangedRule> {
  for (const [change, word] of [
    [1, "more"],
    [-1, "less"],
  ] as const) {
    yield {
      words: `every route cost 1 ${word}`,
      solve(puzzle) {
        const answer = problem.solve(puzzle);
        // One less than 0 would read as no route.
        return answer === null ? null : answer + change < 0 ? undefined : answer + change;
      },
    };
  }
}

function* changedInputs(problem: Problem): Generator<ChangedRule> {
  const { layout } = problem;
  const reading = (words: string, change: (puzzle: Puzzle) => Puzzle | undefined): ChangedRule => ({
    words,
    solve(puzzle) {
      const changed = change(puzzle);
      return changed && problem.solve(changed);
    },
  });
  const names = new Set(layout.kinds.map(({ name }) => name));
  names.delete(layout.kinds[FLOOR]!.name);
  for (const name of names) {
    for (const other of [FLOOR, layout.wall ?? FLOOR]) {
      if (layout.kinds[other]!.name === name) continue;
      yield reading(`every ${name} cell were ${layout.kinds[other]!.name}`, (puzzle) => ({
        ...puzzle,
        cells: puzzle.cells.map((kind) => (layout.kinds[kind]!.name === name ? other : kind)),
      }));
    }
  }
  for (const [name, [least, most]] of Object.entries(layout.numbers)) {
    const changes: Record<string, (value: number) => number> = {
      "1 more": (value) => value + 1,
      "1 less": (value) => value - 1,
      [`always ${least}`]: () => least,
      [`always ${most}`]: () => most,
    };
    for (const [words, change] of Object.entries(changes)) {
      yield reading(`${name} were ${words}`, (puzzle) => {
        const value = change(puzzle.numbers[name]!);
        if (value < least || value > most) return undefined;
        return { ...puzzle, numbers: { ...puzzle.numbers, [name]: value } };
      });
    }
  }
  yield reading("the grid's rows were its columns", (puzzle) => {
    const { rows, cols, cells } = puzzle;
    const flipped = terrainOf(puzzle, (row, col) => cells[col * cols + row] ?? FLOOR);
    return rows === cols ? settled(layout, { ...puzzle, ...flipped }) : undefined;
  });
  if (!layout.places.some(({ by }) => by === "numbers")) return;
  yield reading("each position gave its column first", (puzzle) => {
    const places = puzzle.places.map(({ name, row, col }) => ({ name, row: col, col: row }));
    const stands = places.every(
      (at) => contains(puzzle, at) && isFloor(layout, puzzle.cells[indexAt(puzzle, at)]!),
    );
    return stands ? { ...puzzle, places } : undefined;
  });
}

function* changedMoves(problem: Problem, example: Puzzle): Generator<ChangedRule> {
  const rule = (words: string, change: (right: CheckedRules) => object): ChangedRule => ({
    words,
    solve(puzzle) {
      const right = problem.rules(puzzle);
      return search(puzzle, { ...right, ...change(right) })?.cost ?? null;
    },
  });
  const pricing = (words: string, action: string, price: (cost: number) => number): ChangedRule =>
    rule(words, (right) => ({
      moves(from: State, go: (to: State, cost: number) => void) {
        right.moves(from, (to, cost = 1, name) => {
          const changed = name === action ? price(cost) : cost;
          if (changed < Infinity) go(to, changed);
        });
      },
    }));
  const { nodes, fields } = stateGraph(problem, example);
  const actions = new Set(
    nodes.flatMap(({ edges }) => edges.flatMap(({ action }) => action ?? [])),
  );
  for (const action of actions) {
    yield pricing(`there were no move "${action}"`, action, () => Infinity);
    yield pricing(`the move "${action}" cost 1 more`, action, (cost) => cost + 1);
    yield pricing(`the move "${action}" cost nothing`, action, () => 0);
  }
  for (const [field, values] of Object.entries(fields)) {
    if (values > FEW_VALUES) continue;
    yield rule(`the route could start with any "${field}"`, (right) => ({
      starts: right.starts.flatMap((start) =>
        Array.from({ length: right.state[field]! }, (_, value) => ({ ...start, [field]: value })),
      ),
    }));
    yield rule(`the goal took any "${field}"`, (right) => ({
      goal: (at: State) =>
        Array.from({ length: right.state[field]! }).some((_, value) =>
          right.goal({ ...at, [field]: value }),
        ),
    }));
  }
  const { maxCost } = problem.rules(example);
  if (maxCost === undefined) return;
  for (const [change, word] of [
    [1, "higher"],
    [-1, "lower"],
  ] as const) {
    yield rule(`the limit on a route's cost were 1 ${word}`, (right) => ({
      maxCost: Math.max((right.maxCost ?? Infinity) + change, 0),
    }));
  }
  yield rule("there were no limit on a route's cost", () => ({ maxCost: Infinity }));
}
