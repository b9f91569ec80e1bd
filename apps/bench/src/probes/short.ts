import { around, type Cell, Grid, search } from "@gridwalk/grid-core";
import EasyStar from "easystarjs";
import { mulberry32 } from "../maps.js";
import { randomQueries } from "../tasks/octile.js";
import { type Contender, distance, isOpen } from "./contender.js";

/**
 * Many four-way queries between nearby cells. With diagonals, easystarjs overestimates and can
 * miss the shortest route, so the answers could not be compared.
 */
export const short: Record<string, Contender> = {
  gridwalk(rows) {
    const grid = new Grid(rows);
    return sumOverQueries(
      rows,
      (start, goal) =>
        search(grid, {
          starts: [start],
          moves(from, go) {
            for (const to of around(from)) if (grid.at(to) !== "#") go(to);
          },
          goal: (cell) => distance(cell, goal) === 0,
          estimate: (cell) => distance(cell, goal),
        })?.cost ?? -1,
    );
  },

  easystarjs(rows) {
    const finder = new EasyStar.js();
    finder.setGrid(rows.map((row) => [...row].map((cell) => (cell === "#" ? 1 : 0))));
    finder.setAcceptableTiles([0]);
    finder.enableSync();
    return sumOverQueries(rows, (start, goal) => {
      let cost = -1;
      finder.findPath(start.col, start.row, goal.col, goal.row, (path) => {
        if (path) cost = Math.max(path.length - 1, 0);
      });
      finder.calculate();
      return cost;
    });
  },
};

function sumOverQueries(rows: string[], solve: (start: Cell, goal: Cell) => number): () => number {
  const queries = randomQueries(mulberry32(1), (row, col) => isOpen(rows, { row, col }), {
    side: rows.length,
    count: 20_000,
    reach: 10,
  });
  return () =>
    queries.reduce(
      (sum, [row, col, toRow, toCol]) => sum + solve({ row, col }, { row: toRow, col: toCol }),
      0,
    );
}
