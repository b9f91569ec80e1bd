// What every best route of a puzzle has to do, such as to turn left, or to enter a door.
import { graphOf, type ProgramFaultId } from "@gridwalk/faults";
import type { Cell } from "@gridwalk/grid-core";
import {
  cellOfPiece,
  directionOf,
  type Fields,
  faceOf,
  fieldsOf,
  fieldsOfPart,
  isFloor,
  layersCrossed,
  type Move,
  type Node,
  type Problem,
  type Puzzle,
  positionOf,
  sameCell,
  stepsBetween,
} from "@gridwalk/problem";
import { bestRoutesOf } from "./best-routes.js";
import { keyOfPhrase, type Phrase, say, wordFor } from "./words/phrase.js";
import type { Direction } from "./words/traits.js";

/** Words that follow "has to", and the fault of a program that cannot. */
type Need = readonly [phrase: Phrase, id?: ProgramFaultId];

/** By the key of each one's phrase. */
type Needs = ReadonlyMap<string, Need>;

export function needsOf(problem: Problem, puzzle: Puzzle): Needs {
  const graph = graphOf(problem, puzzle);
  const fields = fieldsOf(problem, problem.rules(puzzle).state);
  const { isEnd, isTight } = bestRoutesOf(graph);
  // For each node and last direction, what all of the cheapest ways there have done.
  const done = new Map<string, Needs>();
  const waiting: [Node, Direction | undefined][] = [];
  const arrive = (node: Node, last: Direction | undefined, needs: Needs): void => {
    const held = done.get(`${node.id} ${last}`);
    const common = shared(held, needs);
    if (held?.size === common.size) return;
    done.set(`${node.id} ${last}`, common);
    waiting.push([node, last]);
  };
  for (const start of graph.starts)
    arrive(start, undefined, added(new Map(), bordersAt(puzzle, start.state, "useBorder")));
  let common: Needs | undefined;
  for (const [node, last] of waiting) {
    const before = done.get(`${node.id} ${last}`)!;
    if (isEnd(node))
      common = shared(common, added(before, last === undefined ? [] : [[say("endGoing", last)]]));
    for (const move of graph.movesFrom(node).filter(isTight)) {
      const needs = [
        ...ofTheState(problem, puzzle, fields, move),
        ...ofTheCells(problem, puzzle, fields, move, last),
      ];
      arrive(move.to, wayOf(puzzle, move) ?? last, added(before, needs));
    }
  }
  return common ?? new Map();
}

function added(needs: Needs, more: Iterable<Need>): Needs {
  return new Map([...needs, ...Array.from(more, (need) => [keyOfPhrase(need[0]), need] as const)]);
}

function shared(a: Needs | undefined, b: Needs): Needs {
  return a ? new Map([...a].filter(([key]) => b.has(key))) : b;
}

/** Undefined for a move on the spot, to another layer, or on a line. */
function wayOf(
  puzzle: Puzzle,
  { from: { state: from }, to: { state: to } }: Move,
): Direction | undefined {
  if (puzzle.isLine || layersCrossed(puzzle, from, to) !== 0) return undefined;
  const [down, right] = [to.row - from.row, to.col - from.col];
  return down && right ? [down, right] : down || right ? directionOf(from, to) : undefined;
}

function* ofTheState(
  problem: Problem,
  puzzle: Puzzle,
  fields: Fields,
  { from, to, action }: Move,
): Generator<Need> {
  if (action) yield [say("makeMove", wordFor(problem, "action", action))];
  for (const part of fields.parts) {
    if (fieldsOfPart(fields, part).some(({ name }) => to.state[name] !== from.state[name]))
      yield [say("changePart", wordFor(problem, "field", part))];
  }
  for (const { name, count } of fields.others) {
    if (count > 1 && to.state[name] === count - 1)
      yield [say("reachLargest", wordFor(problem, "field", name))];
  }
  const starts = puzzle.places.filter(
    ({ name }, index) => index === 0 || fields.pieces.includes(name),
  );
  const isLeap = puzzle.isLine || layersCrossed(puzzle, from.state, to.state) !== 0;
  const paths = [isLeap ? [to.state] : pathOf(from.state, to.state)];
  for (const piece of fields.pieces) {
    paths.push(pathOf(cellOfPiece(from.state, piece), cellOfPiece(to.state, piece)));
    if (paths.at(-1)!.length > 0 && from.cell === to.cell)
      yield [say("moveOnlyPiece", wordFor(problem, "field", piece))];
    if (stepsBetween(to.state, cellOfPiece(to.state, piece)) === 1)
      yield [say("bringPiecesTogether")];
  }
  if (paths.flat().some((cell) => starts.some((start) => sameCell(cell, start))))
    yield [say("crossAStart")];
}

function* ofTheCells(
  problem: Problem,
  puzzle: Puzzle,
  fields: Fields,
  move: Move,
  last: Direction | undefined,
): Generator<Need> {
  const { from, to } = move;
  const way = wayOf(puzzle, move);
  if (layersCrossed(puzzle, from.state, to.state) !== 0) yield [say("changeLayer")];
  if (way === undefined) return;
  const { layout } = problem;
  const nameAt = ({ cell }: Node): Phrase | undefined =>
    isFloor(layout, puzzle.cells[cell]!)
      ? undefined
      : wordFor(problem, "cell", layout.kinds[puzzle.cells[cell]!]!.name);
  const [left, entered] = [nameAt(from), nameAt(to)];
  yield [say("go", way), "direction-missing"];
  if (last === undefined) yield [say("beginGoing", way)];
  const length = stepsBetween(from.state, to.state);
  if (typeof way === "number" && length > 1) yield [say("goCellsAtOnce", length)];
  if (typeof way === "number" && typeof last === "number") {
    const quarters = (way - last) & 3;
    if (quarters) {
      yield [say("changeDirection")];
      yield [say("turn", quarters), "direction-missing"];
      yield [say("goAndThen", last, way), "direction-missing"];
    }
    if (left) yield [say(quarters ? "turnOnKind" : "crossKind", left)];
  }
  yield* bordersAt(puzzle, to.state, "useBorder");
  yield* bordersAt(puzzle, to.state, "enterBorder");
  yield* bordersAt(puzzle, from.state, "leaveBorder");
  if (!entered) return;
  yield [say("enterKind", entered)];
  if (left) yield [say("goFromKindToKind", left, entered)];
  if (fields.all.every(({ name }) => from.state[name] === to.state[name]))
    yield [say("enterIdleKind", entered)];
  yield [say("enterGlyph", layout.kinds[puzzle.cells[to.cell]!]!.glyph)];
}

/** The cells that a piece enters in a move. A straight move enters those on the way too. */
function pathOf(from: Cell, to: Cell): Cell[] {
  const [down, right] = [to.row - from.row, to.col - from.col];
  return Array.from({ length: down && right ? 1 : Math.abs(down + right) }, (_, back) => ({
    row: to.row - back * Math.sign(down),
    col: to.col - back * Math.sign(right),
  }));
}

/** A border is known by the heading that points at it. */
function bordersAt(
  puzzle: Puzzle,
  cell: Cell,
  use: "useBorder" | "enterBorder" | "leaveBorder",
): Need[] {
  if (puzzle.isLine) return [];
  const [{ rows, cols }, { row, col }] = [faceOf(puzzle), positionOf(puzzle, cell)];
  const isOn = [row === 0, col === cols - 1, row === rows - 1, col === 0];
  return isOn.flatMap((on, border): Need[] =>
    on ? [[say(use, border), "border-mishandled"]] : [],
  );
}
