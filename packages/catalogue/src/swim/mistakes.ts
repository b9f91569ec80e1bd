import type { Mistake } from "@gridwalk/cases";
import type { Problem } from "@gridwalk/problem";
import {
  faultySolvers,
  ON_TIME,
  onPhases,
  swappedEnds,
  swapsOffWater,
  withEntry,
} from "./wrong-solvers.js";

/** Each is a period, then the remainders at which a whirlpool is entered. */
const WRONG_PHASES: readonly (readonly [period: number, ...phases: number[]])[] = [
  [3, 1],
  [3, 2],
  [3, 0, 1],
  [3, 0, 2],
  [3, 1, 2],
  [2, 0],
  [2, 1],
  [4, 0],
  [4, 3],
];

export function mistakesOf(problem: Problem): Mistake[] {
  return [
    {
      id: "whirlpool-as-rock",
      does: "The program appears never to enter a whirlpool.",
      why: "A whirlpool rests every third second, and here the best route goes through one.",
      fix: "Let the swimmer wait beside it, and enter on arriving at second 3, 6, 9 and so on.",
      solvers: [withEntry(problem, "never enters", () => Infinity)],
    },
    {
      id: "whirlpool-as-water",
      does: "The program appears to swim into a whirlpool without waiting.",
      why: "One can be entered only on arriving at second 3, 6, 9 and so on, and here that costs time.",
      fix: "Wait beside it until the time is 2 modulo 3, then move.",
      solvers: [withEntry(problem, "never waits", () => 1)],
    },
    {
      id: "wrong-phase",
      does: "The program appears to enter whirlpools at the wrong second.",
      why: "The move must arrive at second 3, 6, 9 and so on, and here another beat changes the time.",
      fix: "Check whether you test the time before the move or after it: the swimmer leaves when time % 3 is 2.",
      solvers: WRONG_PHASES.map(([period, ...phases]) =>
        withEntry(
          problem,
          `arrives at ${phases.join(" or ")} modulo ${period}`,
          onPhases(period, phases),
        ),
      ),
    },
    {
      id: "fixed-wait",
      does: "The program appears to pay the same for every whirlpool, whatever the time.",
      why: "The wait is 0, 1 or 2 seconds, by when the swimmer gets there, and here it is not what the program pays.",
      fix: "Work the arrival out from the clock: it is the next multiple of 3 after the present time.",
      // Such a program often has a plain queue as well, and this is the mistake to mend first.
      solvers: [2, 3, 4].flatMap((cost) => [
        withEntry(problem, `${cost} seconds each`, () => cost),
        ...faultySolvers(problem, "cells", ["fifo queued taken"], () => cost).map((solver) => ({
          ...solver,
          name: `${cost} seconds each, ${solver.name}`,
        })),
      ]),
    },
    {
      id: "whirlpool-chain-free",
      does: "The program appears not to wait between one whirlpool and the next.",
      why: "They all spin again as soon as the swimmer is on the first, and here the route has two in a row.",
      fix: "Test the time on every move into a whirlpool, whatever cell it comes from.",
      solvers: [
        withEntry(problem, "free from a whirlpool", (time, from) =>
          from === "2" ? 1 : ON_TIME(time, from),
        ),
      ],
    },
    {
      id: "row-column-swapped",
      does: "The program appears to read the start and the goal as column, row.",
      why: "The input gives the row first, and here the swapped cells have another answer.",
      fix: "Use the first number of each pair as the first index of the grid.",
      blindOn: swapsOffWater,
      solvers: [swappedEnds(problem)],
    },
  ];
}
