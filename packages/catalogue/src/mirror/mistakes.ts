import type { Mistake, SearchStyle } from "@gridwalk/cases";
import { turnLeft, turnRight } from "@gridwalk/grid-core";
import type { Problem } from "@gridwalk/problem";
import { faultySolvers, oneDirectionSolvers, withTurns } from "./wrong-solvers.js";

const STRICT_MARKS: SearchStyle[] = [
  "fifo queued taken",
  "fifo not-cheaper never",
  "deque queued taken",
  "deque not-cheaper never",
  "oldest queued taken",
  "oldest not-cheaper never",
  "top-left not-cheaper never",
];
const LOOSE_MARKS: SearchStyle[] = [
  "fifo dearer never",
  "deque dearer never",
  "stack dearer never",
];
const LATE_MARKS: SearchStyle[] = [
  "deque taken taken",
  "oldest taken taken",
  "top-left taken taken",
];

const FIRST_ARRIVALS: SearchStyle[] = [
  "fifo queued taken",
  "fifo queued never",
  "fifo not-cheaper taken",
  "stack taken taken",
  "stack taken never",
];

const CHEAPEST_FIRST: SearchStyle[] = [
  "deque queued taken",
  "oldest queued taken",
  "top-left queued taken",
];

export function mistakesOf(problem: Problem): Mistake[] {
  // A cheapest-first search that stops beams at seen spots answers exactly as one that marks a state
  // on queuing it: either way, a spot's first beam claims every way out. So these count for both.
  const firstBeamClaimsSpot = [
    ...faultySolvers(problem, "step-turn", "spots", CHEAPEST_FIRST),
    ...faultySolvers(problem, "turn-step", "states", CHEAPEST_FIRST),
    ...faultySolvers(problem, "step-turn", "states", CHEAPEST_FIRST),
  ];

  return [
    {
      id: "seen-ignores-heading",
      does: "The program appears to mark a cell as seen whichever way the light was going.",
      why: "Here another beam gets to a cell of the best route first, going another way, and shuts the route out.",
      fix: "Keep a mark, or a cost, for each cell and direction: seen[row][col][direction].",
      orderDependent: true,
      solvers: [
        ...faultySolvers(problem, "turn-step", "cells", [
          ...STRICT_MARKS,
          ...LOOSE_MARKS,
          ...LATE_MARKS,
        ]),
        ...faultySolvers(problem, "step-turn", "cells", [...STRICT_MARKS, ...LOOSE_MARKS]),
        ...faultySolvers(problem, "turn-step", "spots", ["fifo not-cheaper never"]),
        ...firstBeamClaimsSpot,
      ],
    },
    {
      id: "first-arrival-final",
      does: "The program appears to take the first beam that reaches a place as the best one.",
      why: "Going straight is free and a mirror costs one, and here a beam with more mirrors gets there first.",
      fix: "Use a 0-1 BFS or Dijkstra's algorithm, let a cheaper arrival replace a dearer one, and answer only when the door leaves the queue.",
      orderDependent: true,
      solvers: [
        ...faultySolvers(problem, "turn-step", "states", FIRST_ARRIVALS),
        ...faultySolvers(problem, "step-turn", "states", FIRST_ARRIVALS),
        ...firstBeamClaimsSpot,
      ],
    },
    {
      id: "one-start-direction",
      does: "The program appears to send the light from the door in one direction only.",
      why: "A door may stand anywhere and have several open sides, and here the best route leaves by another.",
      fix: "Start the search with all four directions, each at no cost.",
      solvers: oneDirectionSolvers(problem),
    },
    {
      id: "mirror-compulsory",
      does: "The program appears to put a mirror on every spot (!) that the light meets.",
      why: "A spot may stay empty, and here the best route passes straight through one.",
      fix: "On a spot, try going straight on at no cost as well as the two turns.",
      solvers: [
        withTurns(problem, "no straight on", (cell, heading) =>
          cell === "!" ? [turnLeft(heading), turnRight(heading)] : [heading],
        ),
      ],
    },
    {
      id: "turns-anywhere",
      does: "The program appears to put mirrors on empty cells (.) too.",
      why: "Only a spot (!) can hold one, and here the short cut needs a mirror where there is no spot.",
      fix: "Turn the light only on a spot.",
      solvers: [
        withTurns(problem, "turns on any open cell", (_, heading) => [
          heading,
          turnLeft(heading),
          turnRight(heading),
        ]),
      ],
    },
    {
      id: "turns-one-way",
      does: "The program appears to turn the light only to the left, or only to the right.",
      why: "A mirror can be set either way, and here the best route needs the other turn.",
      fix: "On a spot, try both turns, and check them against the order of your direction table.",
      solvers: Object.entries({ left: turnLeft, right: turnRight }).map(([name, turn]) =>
        withTurns(problem, name, (cell, heading) =>
          cell === "!" ? [heading, turn(heading)] : [heading],
        ),
      ),
    },
  ];
}
