import { ahead, around, type Cell, Grid, search } from "@gridwalk/grid-core";
import createGraph from "ngraph.graph";
import { aStar } from "ngraph.path";
import PF from "pathfinding";
import { type Contender, distance, endsOf, isOpen, openCells } from "./contender.js";

/** A plain shortest path. Every library runs A* with the same bound. */
export const fourWay: Record<string, Contender> = {
  gridwalk(rows) {
    const grid = new Grid(rows);
    const [start, goal] = endsOf(rows);
    return () =>
      search(grid, {
        starts: [start],
        moves(from, go) {
          for (const to of around(from)) if (grid.at(to) !== "#") go(to);
        },
        goal: (cell) => distance(cell, goal) === 0,
        estimate: (cell) => distance(cell, goal),
      })?.cost ?? -1;
  },

  pathfinding(rows) {
    const grid = new PF.Grid(rows.map((row) => [...row].map((cell) => (cell === "#" ? 1 : 0))));
    const [start, goal] = endsOf(rows);
    return () =>
      new PF.AStarFinder().findPath(start.col, start.row, goal.col, goal.row, grid).length - 1;
  },

  "ngraph.path"(rows) {
    const graph = createGraph<Cell>();
    const idOf = ({ row, col }: Cell): number => row * rows.length + col;
    for (const cell of openCells(rows)) {
      graph.addNode(idOf(cell), cell);
      for (const to of [ahead(cell, 0), ahead(cell, 3)]) {
        if (isOpen(rows, to)) graph.addLink(idOf(cell), idOf(to));
      }
    }
    const [start, goal] = endsOf(rows);
    const finder = aStar(graph, { heuristic: (from, to) => distance(from.data, to.data) });
    return () => finder.find(idOf(start), idOf(goal)).length - 1;
  },
};
