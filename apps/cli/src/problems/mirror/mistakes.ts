import { turnLeft, turnRight } from "@gridwalk/grid-core";
import type { Puzzle } from "@gridwalk/mirror";
import type { Habit } from "../../data/careless.js";
import type { Mistake } from "../../data/mistake.js";
import { carelessModels, oneDirectionModels, withTurns } from "./models.js";

const STRICT_MARKS: Habit[] = [
  "fifo queued taken",
  "fifo not-cheaper never",
  "deque queued taken",
  "deque not-cheaper never",
  "oldest queued taken",
  "oldest not-cheaper never",
  "top-left not-cheaper never",
];
const LOOSE_MARKS: Habit[] = ["fifo dearer never", "deque dearer never", "stack dearer never"];
const LATE_MARKS: Habit[] = ["deque taken taken", "oldest taken taken", "top-left taken taken"];

const FIRST_ARRIVALS: Habit[] = [
  "fifo queued taken",
  "fifo queued never",
  "fifo not-cheaper taken",
  "stack taken taken",
  "stack taken never",
];

const CHEAPEST_FIRST: Habit[] = [
  "deque queued taken",
  "oldest queued taken",
  "top-left queued taken",
];

// A cheapest-first search that stops beams at seen spots answers exactly as one that marks a state
// on queuing it: either way, a spot's first beam claims every way out. So these count for both.
const FIRST_BEAM_CLAIMS_SPOT = [
  ...carelessModels("step-turn", "spots", CHEAPEST_FIRST),
  ...carelessModels("turn-step", "states", CHEAPEST_FIRST),
  ...carelessModels("step-turn", "states", CHEAPEST_FIRST),
];

export const mistakes: readonly Mistake<Puzzle>[] = [
  {
    id: "seen-ignores-heading",
    does: "The program appears to mark a cell as seen whichever way the light was going.",
    why: "Here another beam gets to a cell of the best route first, going another way, and shuts the route out.",
    fix: "Keep a mark, or a cost, for each cell and direction: seen[row][col][direction].",
    orderDependent: true,
    models: [
      ...carelessModels("turn-step", "cells", [...STRICT_MARKS, ...LOOSE_MARKS, ...LATE_MARKS]),
      ...carelessModels("step-turn", "cells", [...STRICT_MARKS, ...LOOSE_MARKS]),
      ...carelessModels("turn-step", "spots", ["fifo not-cheaper never"]),
      ...FIRST_BEAM_CLAIMS_SPOT,
    ],
  },
  {
    id: "first-arrival-final",
    does: "The program appears to take the first beam that reaches a place as the best one.",
    why: "Going straight is free and a mirror costs one, and here a beam with more mirrors gets there first.",
    fix: "Use a 0-1 BFS or Dijkstra's algorithm, let a cheaper arrival replace a dearer one, and answer only when the door leaves the queue.",
    orderDependent: true,
    models: [
      ...carelessModels("turn-step", "states", FIRST_ARRIVALS),
      ...carelessModels("step-turn", "states", FIRST_ARRIVALS),
      ...FIRST_BEAM_CLAIMS_SPOT,
    ],
  },
  {
    id: "one-start-direction",
    does: "The program appears to send the light from the door in one direction only.",
    why: "A door may stand anywhere and have several open sides, and here the best route leaves by another.",
    fix: "Start the search with all four directions, each at no cost.",
    models: oneDirectionModels(),
  },
  {
    id: "mirror-compulsory",
    does: "The program appears to put a mirror on every spot (!) that the light meets.",
    why: "A spot may stay empty, and here the best route passes straight through one.",
    fix: "On a spot, try going straight on at no cost as well as the two turns.",
    models: [
      withTurns("no straight on", (cell, heading) =>
        cell === "!" ? [turnLeft(heading), turnRight(heading)] : [heading],
      ),
    ],
  },
  {
    id: "turns-anywhere",
    does: "The program appears to put mirrors on empty cells (.) too.",
    why: "Only a spot (!) can hold one, and here the short cut needs a mirror where there is no spot.",
    fix: "Turn the light only on a spot.",
    models: [
      withTurns("turns on any open cell", (_, heading) => [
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
    models: Object.entries({ left: turnLeft, right: turnRight }).map(([name, turn]) =>
      withTurns(name, (cell, heading) => (cell === "!" ? [heading, turn(heading)] : [heading])),
    ),
  },
];
