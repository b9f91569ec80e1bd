// A shortest route need bend only at a corner: an open cell diagonally next to the tip of a wall.
//
//   S . c . c .     The corners are marked c. From S to T, the route is S, c, c, T.
//   . . . # . .     Between two of those it never turns back, so its cost is the plain distance.
//   . . . # . T
//
// This is the subgoal graph of Uras, Koenig and Hernández (2013).
import { strideOf } from "../board.js";
import type { Cell, Size } from "../grid.js";
import type { Links } from "./links.js";

/** What a cell is. Corner number n is `FirstCorner + n`. */
const enum Kind {
  Wall,
  Plain,
  FirstCorner,
}

const enum Way {
  East,
  West,
  South,
  North,
}

const enum Run {
  Longest = 255,
}

// With eight ways, costs are whole numbers in this ratio, so that sums and ties are exact. It is so
// near √2 that it orders all routes of under 2^24 steps as √2 does.
const STRAIGHT = 93_222_358;
const DIAGONAL = 131_836_323;

/** The cells, row by row, inside a border of walls. A cell is known by its index. */
export class Floor {
  /** The index of a cell of the border. */
  static readonly OUTSIDE = 0;
  /** The cost of a straight step. */
  readonly straight: number;
  /** The index of each corner. */
  readonly corners: Int32Array;
  /** The cost of going one row and one column. */
  readonly #diagonal: number;
  readonly #hasDiagonals: boolean;
  readonly #stride: number;
  readonly #kinds: Int32Array;
  /** For each way and each cell, how many plain cells lie next in that way, up to `Run.Longest`. */
  readonly #runs: Uint8Array;

  constructor(size: Size, isOpen: (cell: Cell) => boolean, ways: 4 | 8) {
    const stride = strideOf(size);
    const kinds = new Int32Array((size.rows + 2) * stride);
    this.#hasDiagonals = ways === 8;
    this.straight = ways === 8 ? STRAIGHT : 1;
    this.#diagonal = ways === 8 ? DIAGONAL : 2;
    this.#stride = stride;
    this.#kinds = kinds;
    for (let row = 0; row < size.rows; row++) readRow(kinds, (row + 1) * stride, row, size, isOpen);
    const corners: number[] = [];
    for (let row = 1; row <= size.rows; row++) markCorners(kinds, row * stride, stride, corners);
    this.corners = new Int32Array(corners);
    const steps = [1, -1, stride, -stride].slice(0, ways / 2);
    this.#runs = new Uint8Array(steps.length * kinds.length);
    steps.forEach((step, way) => {
      measureRuns(kinds, step, this.#runs.subarray(way * kinds.length));
    });
  }

  indexOf({ row, col }: Cell): number {
    return (row + 1) * this.#stride + col;
  }

  cellAt(index: number): Cell {
    return { row: ((index / this.#stride) | 0) - 1, col: index % this.#stride };
  }

  isOpen(index: number): boolean {
    return this.#kinds[index] !== Kind.Wall;
  }

  /** The cost of going so many rows and columns, where no wall is in the way. */
  distance(down: number, right: number): number {
    const rows = Math.abs(down);
    const cols = Math.abs(right);
    const both = Math.min(rows, cols);
    return both * this.#diagonal + (rows + cols - 2 * both) * this.straight;
  }

  /** Whether `walkOn` would meet only plain cells. If not, a shortest route has a corner on it. */
  isClear(from: number, to: number): boolean {
    const stride = this.#stride;
    const rows = ((to / stride) | 0) - ((from / stride) | 0);
    const cols = to - from - rows * stride;
    const down = rows < 0 ? -stride : stride;
    const right = cols < 0 ? -1 : 1;
    const side = this.#hasDiagonals ? right : 0;
    const leading = side === 0 ? Math.abs(rows) : Math.min(Math.abs(rows), Math.abs(cols));
    let at = from;
    for (let step = 0; step < leading; step++) {
      if (this.#kindAfter(at, down, side) !== Kind.Plain) return false;
      at += down + side;
    }
    if (leading < Math.abs(rows)) {
      const rest = Math.abs(rows) - leading;
      return this.#run(at, rows < 0 ? Way.North : Way.South, down, rest) >= rest;
    }
    const rest = Math.abs(to - at);
    return this.#run(at, cols < 0 ? Way.West : Way.East, right, rest) >= rest;
  }

  /** Adds the cells from the last one to `index`: any diagonal steps, then rows, then columns. */
  walkOn(cells: Cell[], index: number): void {
    const to = this.cellAt(index);
    let { row, col } = cells[cells.length - 1]!;
    while (row !== to.row || col !== to.col) {
      if (col !== to.col && (this.#hasDiagonals || row === to.row)) col += col < to.col ? 1 : -1;
      if (row !== to.row) row += row < to.row ? 1 : -1;
      cells.push({ row, col });
    }
  }

  /** Fills `links` with the corners by which a route may leave or reach this open cell. */
  linkEnd(index: number, links: Links): void {
    links.count = 0;
    const kind = this.#kinds[index]!;
    if (kind === Kind.Plain) this.addLinks(index, links);
    else links.add(kind - Kind.FirstCorner, 0);
  }

  /** Adds each corner to which every direct way from this cell is over plain cells. */
  addLinks(from: number, links: Links): void {
    const stride = this.#stride;
    const east = this.#look(from, Way.East, 1, this.#kinds.length, 0, links);
    const west = this.#look(from, Way.West, -1, this.#kinds.length, 0, links);
    if (this.#hasDiagonals) {
      const south = this.#look(from, Way.South, stride, this.#kinds.length, 0, links);
      const north = this.#look(from, Way.North, -stride, this.#kinds.length, 0, links);
      this.#sweep(from, stride, 1, east, south, links);
      this.#sweep(from, stride, -1, west, south, links);
      this.#sweep(from, -stride, 1, east, north, links);
      this.#sweep(from, -stride, -1, west, north, links);
    } else {
      this.#sweep(from, stride, 0, east, west, links);
      this.#sweep(from, -stride, 0, east, west, links);
    }
  }

  /**
   * Walks along a column or a diagonal, and looks to both sides of it from each cell. Each look
   * goes no further than the one before it, since what lies beyond is behind a wall or a corner.
   */
  #sweep(from: number, down: number, side: number, one: number, other: number, links: Links): void {
    const oneStep = side || 1;
    const oneWay = side < 0 ? Way.West : Way.East;
    const otherStep = side === 0 ? -1 : down;
    const otherWay = side === 0 ? Way.West : down < 0 ? Way.North : Way.South;
    const price = side === 0 ? this.straight : this.#diagonal;
    for (let at = from, cost = price; ; cost += price) {
      const kind = this.#kindAfter(at, down, side);
      if (kind >= Kind.FirstCorner) links.add(kind - Kind.FirstCorner, cost);
      if (kind !== Kind.Plain) return;
      at += down + side;
      if (this.#runs[oneWay * this.#kinds.length + at]! < one)
        one = this.#look(at, oneWay, oneStep, one, cost, links);
      if (this.#runs[otherWay * this.#kinds.length + at]! < other)
        other = this.#look(at, otherWay, otherStep, other, cost, links);
    }
  }

  /** How many plain cells lie next in one way, up to `most`. A corner that ends them is linked. */
  #look(from: number, way: Way, step: number, most: number, cost: number, links: Links): number {
    const run = this.#run(from, way, step, most);
    if (run >= most) return most;
    const corner = this.#kinds[from + (run + 1) * step]! - Kind.FirstCorner;
    if (corner >= 0) links.add(corner, cost + (run + 1) * this.straight);
    return run;
  }

  /** How many plain cells lie next in one way. It may stop counting at `enough`. */
  #run(from: number, way: Way, step: number, enough: number): number {
    const first = way * this.#kinds.length + from;
    for (let run = 0; ; ) {
      const more = this.#runs[first + run * step]!;
      run += more;
      if (more < Run.Longest || run >= enough) return run;
    }
  }

  /** The kind of the cell one step on. A diagonal step that would cut past a wall meets a wall. */
  #kindAfter(from: number, down: number, side: number): number {
    const kinds = this.#kinds;
    const isCut =
      side !== 0 && (kinds[from + down] === Kind.Wall || kinds[from + side] === Kind.Wall);
    return isCut ? Kind.Wall : kinds[from + down + side]!;
  }
}

// The set-up works a row to a call, because V8 compiles a function that is called often sooner than
// one long loop.

function readRow(
  kinds: Int32Array,
  first: number,
  row: number,
  { cols }: Size,
  isOpen: (cell: Cell) => boolean,
): void {
  for (let col = 0; col < cols; col++) if (isOpen({ row, col })) kinds[first + col] = Kind.Plain;
}

function markCorners(kinds: Int32Array, first: number, stride: number, corners: number[]): void {
  for (let at = first; at < first + stride; at++) {
    if (kinds[at] === Kind.Wall) continue;
    const east = kinds[at + 1] !== Kind.Wall;
    const west = kinds[at - 1] !== Kind.Wall;
    for (let next = at - stride; next <= at + stride; next += 2 * stride) {
      if (kinds[next] === Kind.Wall) continue;
      if ((east && kinds[next + 1] === Kind.Wall) || (west && kinds[next - 1] === Kind.Wall)) {
        kinds[at] = Kind.FirstCorner + corners.push(at) - 1;
        break;
      }
    }
  }
}

/** Goes against the step, so that the run of the next cell is always known. */
function measureRuns(kinds: Int32Array, step: number, runs: Uint8Array): void {
  const { length } = kinds;
  const back = step > 0 ? -1 : 1;
  let next = step > 0 ? length - 1 : 0;
  for (let left = length; left > 0; left--, next += back) {
    if (kinds[next] === Kind.Plain) runs[next - step] = Math.min(runs[next]! + 1, Run.Longest);
  }
}
