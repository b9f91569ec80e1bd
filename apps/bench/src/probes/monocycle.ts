import { ahead, type Cell, Grid, NORTH, search, turnLeft, turnRight } from "@gridwalk/grid-core";
import createGraph from "ngraph.graph";
import { aStar } from "ngraph.path";
import { type Contender, distance, endsOf, isOpen, openCells } from "./contender.js";

/** Both run A* with the same bound. `pathfinding` knows only cells, so it cannot take part. */
export const monocycle: Record<string, Contender> = {
  gridwalk(rows) {
    const grid = new Grid(rows);
    const [start, goal] = endsOf(rows);
    return () =>
      search(grid, {
        state: { heading: 4, colour: 5 },
        starts: [{ row: start.row, col: start.col, heading: NORTH, colour: 0 }],
        moves({ row, col, heading, colour }, go) {
          go({ row, col, heading: turnLeft(heading), colour });
          go({ row, col, heading: turnRight(heading), colour });
          const to = ahead({ row, col }, heading);
          if (grid.at(to) !== "#")
            go({ row: to.row, col: to.col, heading, colour: (colour + 1) % 5 });
        },
        goal: (state) => state.colour === 0 && distance(state, goal) === 0,
        estimate: (state) => distance(state, goal),
      })?.cost ?? -1;
  },

  "ngraph.path"(rows) {
    const graph = createGraph<Cell>();
    const idOf = ({ row, col }: Cell, heading: number, colour: number): number =>
      ((row * rows.length + col) * 4 + heading) * 5 + colour;
    for (const cell of openCells(rows)) {
      for (let heading = 0; heading < 4; heading++) {
        const to = ahead(cell, heading);
        for (let colour = 0; colour < 5; colour++) {
          const id = idOf(cell, heading, colour);
          graph.addNode(id, cell);
          graph.addLink(id, idOf(cell, turnLeft(heading), colour));
          graph.addLink(id, idOf(cell, turnRight(heading), colour));
          if (isOpen(rows, to)) graph.addLink(id, idOf(to, heading, (colour + 1) % 5));
        }
      }
    }
    // It takes one goal, so the four headings on the target lead to a node of their own.
    const [start, goal] = endsOf(rows);
    graph.addNode(-1, goal);
    for (let heading = 0; heading < 4; heading++) graph.addLink(idOf(goal, heading, 0), -1);
    const finder = aStar(graph, {
      oriented: true,
      heuristic: (from, to) => distance(from.data, to.data),
    });
    return () => Math.max(finder.find(idOf(start, NORTH, 0), -1).length - 2, -1);
  },
};
