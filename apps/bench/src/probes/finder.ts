// finder.js LIBRARY WAYS FILE: the CPU time to set up from the rows of a map, and for one query.
import { readFileSync } from "node:fs";
import { type Cell, octile } from "@gridwalk/grid-core";
import { createFinder } from "@gridwalk/grid-core/finder";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import PF from "pathfinding";
import type { GameMap } from "../game-maps.js";
import { cpuTimed } from "./timed.js";

/** Gives the cost, or 0 if there is no route. */
type Query = (from: Cell, to: Cell) => number;

interface Contender {
  readonly find: Query;
  /** The same, and it lists every cell of the route. */
  readonly cells?: Query;
  /** What must be done after each query. It is not timed. */
  readonly tidy?: () => void;
}

/** Queries are repeated for this long to warm up, and as long again to be timed. */
const SECONDS = 0.2;

const [library, ways, file] = process.argv.slice(2) as [string, string, string];
const { rows, queries }: GameMap = JSON.parse(readFileSync(file, "utf8"));
const size = { rows: rows.length, cols: rows[0]!.length };

const LIBRARIES: Record<string, () => Contender> = {
  gridwalk() {
    const isOpen = ({ row, col }: Cell): boolean => rows[row]![col] === ".";
    const finder = createFinder(size, isOpen, { ways: ways === "8" ? 8 : 4 });
    return {
      find: (from, to) => finder.find(from, to)?.cost ?? 0,
      cells: (from, to) => finder.find(from, to)?.cells().length ?? 0,
    };
  },

  "l1-path-finder"() {
    const walls = new Uint8Array(size.rows * size.cols);
    rows.forEach((line, row) => {
      for (let col = 0; col < size.cols; col++) walls[row * size.cols + col] = +(line[col] !== ".");
    });
    const planner = createPlanner(ndarray(walls, [size.rows, size.cols]));
    return {
      find(from, to) {
        const cost = planner.search(from.row, from.col, to.row, to.col, []);
        return cost === Infinity ? 0 : cost;
      },
    };
  },

  pathfinding() {
    const grid = new PF.Grid(rows.map((row) => [...row].map((cell) => +(cell !== "."))));
    const finder = PF.JumpPointFinder({
      diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
      heuristic: PF.Heuristic.octile,
    });
    const nodes = (grid as unknown as { nodes: { opened?: boolean }[][] }).nodes.flat();
    return {
      find(from, to) {
        const path = finder.findPath(from.col, from.row, to.col, to.row, grid);
        const cells = path.map(([col, row]) => ({ row: row!, col: col! }));
        return cells.reduce((cost, cell, i) => cost + octile(cell, cells[i - 1] ?? cell), 0);
      },
      // Its manual asks for a copy of the grid for each query, which would cost more than the search.
      tidy() {
        const fresh = { opened: false, closed: false, h: 0, parent: undefined };
        for (const node of nodes) if (node.opened) Object.assign(node, fresh);
      },
    };
  },
};

/** The time of one query, and the sum of all the costs. */
function timeOf(query: Query, tidy?: () => void): { seconds: number; sum: number } {
  const batches = tidy ? queries.map((each) => [each]) : [queries];
  let [seconds, sum, count] = [0, 0, 0];
  for (; seconds < SECONDS; count += queries.length) {
    sum = 0;
    for (const batch of batches) {
      const run = cpuTimed(() => batch.reduce((costs, ends) => costs + query(ends[0], ends[1]), 0));
      seconds += run.seconds;
      sum += run.value;
      tidy?.();
    }
  }
  return { seconds: seconds / count, sum };
}

function warmTimeOf(query: Query, tidy?: () => void): { seconds: number; sum: number } {
  timeOf(query, tidy);
  return timeOf(query, tidy);
}

function bytesHeld(): number {
  // The first collection only begins to free the typed arrays.
  gc!();
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const before = bytesHeld();
const { value: contender, seconds: setUp } = cpuTimed(LIBRARIES[library]!);
const bytes = (bytesHeld() - before) / (size.rows * size.cols);
const { seconds: find, sum } = warmTimeOf(contender.find, contender.tidy);
const cells = contender.cells ? warmTimeOf(contender.cells).seconds : 0;
console.log(JSON.stringify({ setUp, bytes, find, cells, answer: Number(sum.toFixed(4)) }));
