// Simple things that can be true of a case. One of them may part a program's failures from its passes.
import type { Cell } from "@gridwalk/grid-core";
import {
  type Case,
  isFloor,
  onBorder,
  type Problem,
  type Puzzle,
  sameCell,
} from "@gridwalk/problem";
import type { GeneralId } from "./advice.js";
import { type Edge, endsBest, isTight, type Node, stateGraph } from "./state-graph.js";

export interface Trait {
  /** It follows "cases", as in "cases where the ends touch". */
  readonly words: string;
  /** The mistake of a program that fails exactly where this holds. */
  readonly id: GeneralId | undefined;
  /** Where to look, if there is more to say than the trait itself. */
  readonly hint?: string;
  holds(of: Case): boolean;
}

export const ROUTE_HAS = "where the best route has to";

/** The traits of one case, the most telling first. */
export function traitsOf(problem: Problem, of: Case): Trait[] {
  const known = new WeakMap<Puzzle, Needs>();
  const needsOf = ({ puzzle }: Case): Needs => {
    if (!known.has(puzzle)) known.set(puzzle, needs(problem, puzzle));
    return known.get(puzzle)!;
  };
  const ofRoutes = [...needsOf(of)].map(
    ([need, id]): Trait => ({
      words: `${ROUTE_HAS} ${need}`,
      id,
      holds: (other) => needsOf(other).has(need),
    }),
  );
  const all = [...inputTraits(problem, of.puzzle).filter(({ holds }) => holds(of)), ...ofRoutes];
  return all.sort((a, b) => Number(!a.id) - Number(!b.id));
}

function inputTraits({ layout }: Problem, { numbers, ...size }: Puzzle): Trait[] {
  const trait = (words: string, holds: (puzzle: Puzzle) => boolean, id?: GeneralId): Trait => ({
    words,
    id,
    holds: ({ puzzle }) => holds(puzzle),
  });
  const gap = ({ places: [start, goal] }: Puzzle): number =>
    start && goal ? Math.abs(start.row - goal.row) + Math.abs(start.col - goal.col) : Infinity;
  const inside = (puzzle: Puzzle): boolean[] =>
    puzzle.places.slice(0, 2).map((place) => !onBorder(puzzle, place));
  const glyphsOf = (name: string): number[] =>
    layout.kinds.flatMap((kind, index) => (kind.name === name ? [index] : []));
  return [
    trait("where the two ends are one cell", (each) => gap(each) === 0, "ends-adjacent"),
    trait("where the two ends touch", (each) => gap(each) === 1, "ends-adjacent"),
    trait("where the two ends touch or are one cell", (each) => gap(each) <= 1, "ends-adjacent"),
    trait("with an end off the border", (each) => inside(each).includes(true), "border-mishandled"),
    trait(
      "with both ends off the border",
      (each) => !inside(each).includes(false),
      "border-mishandled",
    ),
    trait("with an end on the border", (each) => inside(each).includes(false), "border-mishandled"),
    trait("with one row or one column", ({ rows, cols }) => rows === 1 || cols === 1),
    ...[
      trait("with more rows than columns", ({ rows, cols }) => rows > cols),
      trait("with more columns than rows", ({ rows, cols }) => rows < cols),
      trait("that are not square", ({ rows, cols }) => rows !== cols),
    ].map((each) => ({
      ...each,
      hint: "Are the rows and the columns swapped, in the input or in a bound?",
    })),
    ...[
      trait(`with ${size.rows} rows or more`, ({ rows }) => rows >= size.rows),
      trait(`with ${size.cols} columns or more`, ({ cols }) => cols >= size.cols),
    ].map((each) => ({ ...each, hint: "Is an array too short, or a bound too low?" })),
    ...Object.entries(numbers).flatMap(([name, value]) => [
      trait(`where ${name} is ${value}`, (each) => each.numbers[name] === value),
      trait(`where ${name} is ${value} or more`, (each) => each.numbers[name]! >= value),
    ]),
    ...[...new Set(layout.kinds.map(({ name }) => name))].map((name) =>
      trait(`with a ${name} cell`, ({ cells }) => glyphsOf(name).some((at) => cells.includes(at))),
    ),
    ...layout.places
      .filter(({ count }) => count[0] < count[1])
      .map(({ name, count }) =>
        trait(
          `with more than ${count[0]} of the ${name}`,
          (each) => each.places.filter((place) => place.name === name).length > count[0],
        ),
      ),
    { words: "that have no route", id: undefined, holds: ({ answer }) => answer === null },
    {
      words: "where the best route costs nothing",
      id: undefined,
      holds: ({ answer }) => answer === 0,
    },
  ];
}

/** What a route does, in words that follow "has to", each with the mistake that it points to. */
type Needs = Map<string, GeneralId | undefined>;

/** What every best route does. */
function needs(problem: Problem, puzzle: Puzzle): Needs {
  const graph = stateGraph(problem, puzzle);
  // For each node and last direction, what all of the cheapest ways there have done.
  const done = new Map<Node, Map<string, Needs>>(graph.nodes.map((node) => [node, new Map()]));
  const waiting: [Node, string][] = [];
  const arrive = (node: Node, direction: string, list: Needs): void => {
    const held = done.get(node)!.get(direction);
    const common = held ? shared(held, list) : list;
    if (held?.size === common.size) return;
    done.get(node)!.set(direction, common);
    waiting.push([node, direction]);
  };
  for (const start of graph.starts)
    arrive(start, "", new Map(bordersAt(puzzle, start.state, "use")));
  let common: Needs | undefined;
  for (const [node, last] of waiting) {
    const before = done.get(node)!.get(last)!;
    if (endsBest(graph, node)) {
      const whole = new Map(last ? [...before, [`end with a move ${last}`, undefined]] : before);
      common = common ? shared(common, whole) : whole;
    }
    for (const edge of node.cost > graph.answer ? [] : node.edges.filter(isTight)) {
      const deeds = deedsOf(problem, puzzle, graph.fields, edge, last);
      arrive(edge.to, directionOf(edge) || last, new Map([...before, ...deeds]));
    }
  }
  return common ?? new Map();
}

function shared(a: Needs, b: Needs): Needs {
  return new Map([...a].filter(([need]) => b.has(need)));
}

type Deed = [words: string, id: GeneralId | undefined];

const COMPASS = ["up", "right", "down", "left"];
const TURNS = ["", "turn right", "turn back", "turn left"];

function* deedsOf(
  { layout }: Problem,
  puzzle: Puzzle,
  fields: Readonly<Record<string, number>>,
  edge: Edge,
  last: string,
): Generator<Deed> {
  const { from, to, action } = edge;
  const nameAt = ({ cell }: Node): string | undefined =>
    isFloor(layout, puzzle.cells[cell]!) ? undefined : layout.kinds[puzzle.cells[cell]!]!.name;
  const [left, entered] = [nameAt(from), nameAt(to)];
  const direction = directionOf(edge);
  if (action) yield [`make the move "${action}"`, undefined];
  for (const [field, values] of Object.entries(fields)) {
    if (to.state[field] !== from.state[field]) yield [`change "${field}"`, undefined];
    if (values > 1 && to.state[field] === values - 1) {
      yield [`bring "${field}" to its largest value`, undefined];
    }
  }
  for (const [name, path] of pathsOf(fields, edge)) {
    const isPassed = (place: Cell): boolean => path.some((cell) => sameCell(cell, place));
    const starts = puzzle.places.filter(
      (place, index) => index === 0 || `${place.name}Row` in fields,
    );
    if (starts.some(isPassed))
      yield ["move onto or over a cell where something started", undefined];
    if (name && path.length > 0 && !direction) yield [`move only the ${name} piece`, undefined];
  }
  if (piecesTouch(fields, to)) yield ["bring two pieces side by side", undefined];
  if (!direction) return;
  yield [`move ${direction}`, "direction-missing"];
  if (!last) yield [`begin with a move ${direction}`, undefined];
  if (COMPASS.includes(direction)) {
    const length = Math.abs(to.state.row - from.state.row + to.state.col - from.state.col);
    if (length > 1) yield [`move ${length} cells at once`, undefined];
  }
  if (COMPASS.includes(direction) && COMPASS.includes(last)) {
    const turn = TURNS[(COMPASS.indexOf(direction) - COMPASS.indexOf(last)) & 3]!;
    if (turn) yield ["change direction", undefined];
    if (turn) yield [turn, "direction-missing"];
    if (turn) yield [`move ${last} and then ${direction}`, "direction-missing"];
    if (left) yield [`${turn ? "turn on" : "go straight through"} a ${left} cell`, undefined];
  }
  yield* bordersAt(puzzle, to.state, "use");
  yield* bordersAt(puzzle, to.state, "move into or along");
  yield* bordersAt(puzzle, from.state, "move out of or along");
  if (!entered) return;
  yield [`enter a ${entered} cell`, undefined];
  if (left) yield [`go from a ${left} cell straight to a ${entered} cell`, undefined];
  if (Object.keys(fields).every((field) => from.state[field] === to.state[field])) {
    yield [`enter a ${entered} cell that changes nothing`, undefined];
  }
  yield [`enter a cell that holds "${layout.kinds[puzzle.cells[to.cell]!]!.glyph}"`, undefined];
}

/** Where each moving piece is, by its name. The state's own cell has none. */
function piecesAt(fields: Readonly<Record<string, number>>, { state }: Node): Map<string, Cell> {
  const names = Object.keys(fields).flatMap((field) => /^(.+)Row$/.exec(field)?.[1] ?? []);
  const others = names.map((name): [string, Cell] => [
    name,
    { row: state[`${name}Row`]!, col: state[`${name}Col`]! },
  ]);
  return new Map([["", state], ...others]);
}

function piecesTouch(fields: Readonly<Record<string, number>>, node: Node): boolean {
  const [own, ...others] = piecesAt(fields, node).values();
  return others.some(({ row, col }) => Math.abs(row - own!.row) + Math.abs(col - own!.col) === 1);
}

/** The cells that each piece enters in a move. A straight move enters those on the way too. */
function* pathsOf(
  fields: Readonly<Record<string, number>>,
  edge: Edge,
): Generator<[string, Cell[]]> {
  const before = piecesAt(fields, edge.from);
  for (const [name, to] of piecesAt(fields, edge.to)) {
    const from = before.get(name)!;
    const [down, right] = [to.row - from.row, to.col - from.col];
    const length = down && right ? 1 : Math.abs(down + right);
    const entered = (_: unknown, back: number): Cell => ({
      row: to.row - back * Math.sign(down),
      col: to.col - back * Math.sign(right),
    });
    yield [name, Array.from({ length }, entered)];
  }
}

function* bordersAt({ rows, cols }: Puzzle, { row, col }: Cell, verb: string): Generator<Deed> {
  if (row === 0) yield [`${verb} the top row`, "border-mishandled"];
  if (row === rows - 1) yield [`${verb} the bottom row`, "border-mishandled"];
  if (col === 0) yield [`${verb} the left column`, "border-mishandled"];
  if (col === cols - 1) yield [`${verb} the right column`, "border-mishandled"];
}

/** "up", or "2 down and 1 left" for a move that is not straight. It is empty for a move on the spot. */
function directionOf({ from, to }: Edge): string {
  const [down, right] = [to.state.row - from.state.row, to.state.col - from.state.col];
  const [vertical, horizontal] = [down > 0 ? "down" : "up", right > 0 ? "right" : "left"];
  if (down && right) return `${Math.abs(down)} ${vertical} and ${Math.abs(right)} ${horizontal}`;
  return down ? vertical : right ? horizontal : "";
}
