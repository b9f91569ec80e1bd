import { aCellOf, wayInWords } from "@gridwalk/problem";

/** The way that a move goes: a heading, or for one that is not straight, how far down and right. */
export type Direction = number | readonly [down: number, right: number];

const BORDERS = ["the top row", "the right column", "the bottom row", "the left column"];

function going(direction: Direction): string {
  if (typeof direction === "number") return ["up", "right", "down", "left"][direction]!;
  return wayInWords(...direction);
}

export const TRAITS = {
  // These follow "cases".
  endsCoincide: () => "where the two ends are one cell",
  endsTouch: () => "where the two ends touch",
  endsTouchOrCoincide: () => "where the two ends touch or are one cell",
  anEndInside: () => "with an end off the border",
  bothEndsInside: () => "with both ends off the border",
  anEndOnBorder: () => "with an end on the border",
  oneLine: () => "with one row or one column",
  tall: () => "with more rows than columns",
  wide: () => "with more columns than rows",
  notSquare: () => "that are not square",
  rowsOrMore: (rows: number) => `with ${rows} rows or more`,
  colsOrMore: (cols: number) => `with ${cols} columns or more`,
  numberIs: (name: string, value: number) => `where ${name} is ${value}`,
  numberIsOrMore: (name: string, value: number) => `where ${name} is ${value} or more`,
  withKind: (kind: string) => `with ${aCellOf(kind)}`,
  onlyFloor: (floor: string, wall: string) => `that are all ${floor}, with no ${wall}`,
  withoutPlace: (name: string) => `with no ${name}`,
  withMorePlaces: (name: string, least: number) => `with more than ${least} of the ${name} cells`,
  outOfReach: (name: string) => `where the ${name} cannot be reached`,
  withNoRoute: () => "that have no route",
  costingNothing: () => "where the best route costs nothing",
  routeHasTo: (need: string) => `where the best route has to ${need}`,

  // These follow "has to".
  makeMove: (action: string) => `make the move "${action}"`,
  changePart: (part: string) => `change "${part}"`,
  reachLargest: (field: string) => `bring "${field}" to its largest value`,
  crossAStart: () => "move onto or over a cell where something started",
  moveOnlyPiece: (piece: string) => `move only the ${piece}`,
  bringPiecesTogether: () => "bring two pieces side by side",
  go: (direction: Direction) => `move ${going(direction)}`,
  beginGoing: (direction: Direction) => `begin with a move ${going(direction)}`,
  endGoing: (direction: Direction) => `end with a move ${going(direction)}`,
  goAndThen: (first: Direction, second: Direction) =>
    `move ${going(first)} and then ${going(second)}`,
  goCellsAtOnce: (length: number) => `move ${length} cells at once`,
  changeDirection: () => "change direction",
  turn: (quarters: number) => `turn ${["", "right", "back", "left"][quarters]}`,
  turnOnKind: (kind: string) => `turn on ${aCellOf(kind)}`,
  crossKind: (kind: string) => `go straight through ${aCellOf(kind)}`,
  enterKind: (kind: string) => `enter ${aCellOf(kind)}`,
  enterIdleKind: (kind: string) => `enter ${aCellOf(kind)} that changes nothing`,
  enterGlyph: (glyph: string) => `enter a cell that holds "${glyph}"`,
  goFromKindToKind: (left: string, entered: string) =>
    `go from ${aCellOf(left)} straight to ${aCellOf(entered)}`,
  changeLayer: () => "move to another layer",
  useBorder: (border: number) => `use ${BORDERS[border]}`,
  enterBorder: (border: number) => `move into or along ${BORDERS[border]}`,
  leaveBorder: (border: number) => `move out of or along ${BORDERS[border]}`,
};
