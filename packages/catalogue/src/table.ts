import distances from "./distances/problem.mjs?bundled";
import type { Entry } from "./entry.js";
import fire from "./fire/problem.mjs?bundled";
import gameMap from "./game-map/problem.mjs?bundled";
import kWalls from "./k-walls/problem.mjs?bundled";
import keys from "./keys/problem.mjs?bundled";
import knight from "./knight/problem.mjs?bundled";
import laser from "./laser/problem.mjs?bundled";
import lever from "./lever/problem.mjs?bundled";
import marbles from "./marbles/problem.mjs?bundled";
import maze from "./maze/problem.mjs?bundled";
import mirror from "./mirror/problem.mjs?bundled";
import { tunedSolver as tunedMirror } from "./mirror/tuned-solver.js";
import monkey from "./monkey/problem.mjs?bundled";
import monocycle from "./monocycle/problem.mjs?bundled";
import { tunedSolver as tunedMonocycle } from "./monocycle/tuned-solver.js";
import oneWall from "./one-wall/problem.mjs?bundled";
import patrol from "./patrol/problem.mjs?bundled";
import princess from "./princess/problem.mjs?bundled";
import racetrack from "./racetrack/problem.mjs?bundled";
import robot from "./robot/problem.mjs?bundled";
import swim from "./swim/problem.mjs?bundled";
import { tunedSolver as tunedSwim } from "./swim/tuned-solver.js";
import toll from "./toll/problem.mjs?bundled";
import tomato from "./tomato/problem.mjs?bundled";
import { MIRROR, MONOCYCLE, SWIM } from "./tuned.js";
import { COMMANDS, MIRRORS, SECONDS, TOLLS } from "./units.js";

/** From easy to hard. */
export const CATALOGUE: readonly Entry[] = [
  {
    ...maze,
    judge: "BOJ 2178",
    summary: "cross a maze from corner to corner",
    level: "easy",
    teaches: "breadth-first search",
  },
  {
    ...gameMap,
    judge: "Programmers 1844",
    summary: "cross a map that may have no route",
    level: "easy",
    teaches: "flagging a cell as it joins the queue",
    timeNote: {
      en: "Programmers also tests this problem for efficiency, and does not give the limit. This one is our estimate.",
      ko: "프로그래머스는 이 문제의 효율성도 채점하지만 그 제한 시간은 공개하지 않습니다. 이 시간 제한은 gridwalk의 추정값입니다.",
    },
  },
  {
    ...distances,
    judge: "BOJ 14940",
    summary: "find every cell's distance from one target",
    level: "easy",
    teaches: "one search that gives every distance",
  },
  {
    ...tomato,
    judge: "BOJ 7576",
    summary: "count the days until ripeness has spread to every tomato",
    level: "easy",
    teaches: "many starts in one queue",
  },
  {
    ...knight,
    judge: "BOJ 7562",
    summary: "move a knight across an empty board",
    level: "easy",
    teaches: "other moves, and many cases in one input",
  },
  {
    ...lever,
    judge: "Programmers 159993",
    summary: "pull a lever, and then reach the exit",
    level: "easy",
    teaches: "two searches, one after the other",
  },
  {
    ...toll,
    judge: "BOJ 4485",
    summary: "cross a cave and pay the least in tolls",
    level: "medium",
    teaches: "Dijkstra's method, for steps of different costs",
    unit: TOLLS,
  },
  {
    ...fire,
    judge: "BOJ 4179",
    summary: "get off the grid before a spreading fire",
    level: "medium",
    teaches: "a hazard that spreads",
  },
  {
    ...princess,
    judge: "BOJ 17836",
    summary: "reach the princess in time, with a sword that breaks walls or without it",
    level: "medium",
    teaches: "two kinds of route, and a deadline",
  },
  {
    ...oneWall,
    judge: "BOJ 2206",
    summary: "cross a map, breaking at most one wall",
    level: "medium",
    teaches: "a state that is more than the cell",
  },
  {
    ...kWalls,
    judge: "BOJ 14442",
    summary: "cross a map, breaking at most k walls",
    level: "medium",
    teaches: "a count in the state",
  },
  {
    ...patrol,
    judge: "UVa 1600",
    summary: "cross a yard, climbing at most k walls one after another",
    level: "medium",
    teaches: "a count that starts again",
  },
  {
    ...monkey,
    judge: "BOJ 1600",
    summary: "cross a field by steps and at most k knight's jumps",
    level: "medium",
    teaches: "two kinds of move, one of them limited",
  },
  {
    ...robot,
    judge: "BOJ 1726",
    summary: "drive a robot to a cell and a direction with the fewest commands",
    level: "medium",
    teaches: "a heading in the state",
    unit: COMMANDS,
    extras: () => import("./robot/faults.js"),
  },
  {
    ...swim,
    judge: SWIM.judge,
    uuid: "3a9257ce-8c3f-46fd-a5ff-17b0a9e3e6e3",
    summary: "cross a sea whose whirlpools rest every third second",
    level: "medium",
    teaches: "time in the state, and waiting as a move",
    unit: SECONDS,
    tuned: tunedSwim,
    art: () => import("./swim/art.js"),
    extras: () => import("./swim/faults.js"),
    submissions: () => import("./swim/submissions.js"),
  },
  {
    ...keys,
    judge: "BOJ 1194",
    summary: "leave a maze whose doors need keys",
    level: "hard",
    teaches: "a set in the state, as bits",
    extras: () => import("./keys/families.js"),
  },
  {
    ...monocycle,
    judge: MONOCYCLE.judge,
    uuid: "8d5668ff-4733-4740-b685-1d4cf3c8e13e",
    summary: "ride a wheel of five colours to the target, and stop with green down",
    level: "hard",
    teaches: "two fields in the state",
    unit: SECONDS,
    tuned: tunedMonocycle,
    art: () => import("./monocycle/art.js"),
    extras: () => import("./monocycle/faults.js"),
    submissions: () => import("./monocycle/submissions.js"),
  },
  {
    ...racetrack,
    judge: "Programmers 67259",
    summary: "build the cheapest road, where corners cost more",
    level: "hard",
    teaches: "why one cost for a cell is not enough",
    extras: () => import("./racetrack/families.js"),
  },
  {
    ...laser,
    judge: "BOJ 6087",
    summary: "join two cells with a beam and the fewest mirrors",
    level: "hard",
    teaches: "moves that cost 0 or 1",
    unit: MIRRORS,
  },
  {
    ...mirror,
    judge: MIRROR.judge,
    uuid: "c2011118-41a7-4699-8f3a-aad515d04c98",
    summary: "bring light from door to door with the fewest mirrors",
    level: "hard",
    teaches: "turns that are allowed only in some cells",
    unit: MIRRORS,
    tuned: tunedMirror,
    art: () => import("./mirror/art.js"),
    extras: () => import("./mirror/faults.js"),
    submissions: () => import("./mirror/submissions.js"),
  },
  {
    ...marbles,
    judge: "BOJ 13460",
    summary: "tilt a board until the red marble drops, but not the blue",
    level: "hard",
    teaches: "two pieces that move at once",
    extras: () => import("./marbles/faults.js"),
  },
];
