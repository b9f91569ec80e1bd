import type { Mistake } from "@gridwalk/cases";
import { turnLeft, turnRight } from "@gridwalk/grid-core";
import type { Problem } from "@gridwalk/problem";
import { oneDirectionSolvers, withTurns } from "./wrong-solvers.js";

export function mistakesOf(problem: Problem): Mistake[] {
  return [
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
