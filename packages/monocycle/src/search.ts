import { ahead, search } from "@gridwalk/grid-core";
import { indexOf, storeOf, WALL, type Way } from "@gridwalk/grid-core/internal";
import type { Puzzle } from "./puzzle.js";

export function solve(puzzle: Puzzle): number | null {
  return findWay(puzzle)?.cost ?? null;
}

export function findWay(puzzle: Puzzle): Way | null {
  const cells = storeOf(puzzle);
  const path = search(puzzle, {
    state: { heading: 4, phase: 5 },
    starts: [0].map((heading) => ({ ...puzzle.start, heading, phase: 0 })),
    moves(from, go) {
      for (let heading = 0; heading < 4; heading++) {
        const { row, col } = ahead(from, heading);
        if ((cells[indexOf(puzzle, { row, col })] ?? WALL) === WALL) continue;
        go(
          { row, col, heading, phase: (from.phase + 1) % 5 },
          [1, 2, 3, 2][(heading - from.heading) & 3],
        );
      }
    },
    goal: (at) => at.row === puzzle.goal.row && at.col === puzzle.goal.col && at.phase === 0,
  });
  return (
    path && { cost: path.cost, moves: Uint8Array.from(path.steps.slice(1), (step) => step.heading) }
  );
}
