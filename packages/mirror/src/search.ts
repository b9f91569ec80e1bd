import { ahead, search } from "@gridwalk/grid-core";
import { indexOf, SPECIAL, storeOf, WALL, type Way } from "@gridwalk/grid-core/internal";
import type { Puzzle } from "./puzzle.js";

export function solve(puzzle: Puzzle): number | null {
  return findWay(puzzle)?.cost ?? null;
}

export function findWay(puzzle: Puzzle): Way | null {
  const cells = storeOf(puzzle);
  const path = search(puzzle, {
    state: { heading: 4, phase: 1 },
    starts: [0, 1, 2, 3].map((heading) => ({ ...puzzle.start, heading, phase: 0 })),
    moves(from, go) {
      for (let heading = 0; heading < 4; heading++) {
        const { row, col } = ahead(from, heading);
        if ((cells[indexOf(puzzle, { row, col })] ?? WALL) === WALL) continue;
        if (heading === from.heading) go({ row, col, heading, phase: 0 }, 0);
        else if ((heading ^ from.heading) & 1 && cells[indexOf(puzzle, from)] === SPECIAL)
          go({ row, col, heading, phase: 0 }, 1);
      }
    },
    goal: (at) => at.row === puzzle.goal.row && at.col === puzzle.goal.col,
  });
  return (
    path && { cost: path.cost, moves: Uint8Array.from(path.steps.slice(1), (step) => step.heading) }
  );
}
