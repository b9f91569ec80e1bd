import distances from "./distances/problem.mjs?bundled";
import dungeon from "./dungeon/problem.mjs?bundled";
import type { Entry } from "./entry.js";
import escapeFire from "./escape/problem.mjs?bundled";
import fire from "./fire/problem.mjs?bundled";
import gameMap from "./game-map/problem.mjs?bundled";
import hideAndSeek from "./hide-and-seek/problem.mjs?bundled";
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
import ricochet from "./ricochet/problem.mjs?bundled";
import robot from "./robot/problem.mjs?bundled";
import sharks from "./sharks/problem.mjs?bundled";
import swim from "./swim/problem.mjs?bundled";
import { tunedSolver as tunedSwim } from "./swim/tuned-solver.js";
import teleport from "./teleport/problem.mjs?bundled";
import toll from "./toll/problem.mjs?bundled";
import tomato from "./tomato/problem.mjs?bundled";
import tomato3d from "./tomato-3d/problem.mjs?bundled";
import { MIRROR, MONOCYCLE, SWIM } from "./tuned.js";

/** From easy to hard. */
export const CATALOGUE: readonly Entry[] = [
  {
    ...maze,
    judge: "BOJ 2178",
    summary: {
      en: "cross a maze from corner to corner",
      ko: "미로의 한 모서리에서 반대쪽 모서리까지 가기",
    },
    level: "easy",
    teaches: { en: "breadth-first search", ko: "너비 우선 탐색" },
  },
  {
    ...gameMap,
    judge: "Programmers 1844",
    summary: { en: "cross a map that may have no route", ko: "길이 없을 수도 있는 맵 건너기" },
    level: "easy",
    teaches: { en: "flagging a cell as it joins the queue", ko: "큐에 넣을 때 방문 표시하기" },
    timeNote: {
      en: "Programmers also tests this problem for efficiency, and does not give the limit. This one is our estimate.",
      ko: "프로그래머스는 이 문제의 효율성도 채점하지만 그 제한 시간은 공개하지 않습니다. 이 시간 제한은 gridwalk의 추정값입니다.",
    },
  },
  {
    ...hideAndSeek,
    judge: "BOJ 1697",
    summary: {
      en: "get along a line by steps and by doubling",
      ko: "걷거나 두 배로 뛰어 수직선 위의 점에 가기",
    },
    level: "easy",
    teaches: { en: "a search with no grid", ko: "격자가 없는 너비 우선 탐색" },
  },
  {
    ...distances,
    judge: "BOJ 14940",
    summary: {
      en: "find every cell's distance from one target",
      ko: "목표 지점에서 모든 칸까지의 거리 구하기",
    },
    level: "easy",
    teaches: { en: "one search that gives every distance", ko: "탐색 한 번으로 모든 거리 구하기" },
  },
  {
    ...tomato,
    judge: "BOJ 7576",
    summary: {
      en: "count the days until ripeness has spread to every tomato",
      ko: "토마토가 모두 익기까지 걸리는 날 세기",
    },
    level: "easy",
    teaches: { en: "many starts in one queue", ko: "여러 출발점을 한 큐에 넣기" },
  },
  {
    ...tomato3d,
    judge: "BOJ 7569",
    summary: {
      en: "count the days until a stack of boxes has ripened",
      ko: "쌓인 상자의 토마토가 모두 익기까지 걸리는 날 세기",
    },
    level: "easy",
    teaches: { en: "a third axis", ko: "3차원으로 넓힌 탐색" },
  },
  {
    ...sharks,
    judge: "BOJ 17086",
    summary: {
      en: "find the cell that is farthest from every shark",
      ko: "상어에게서 가장 먼 칸 찾기",
    },
    level: "easy",
    teaches: {
      en: "eight directions, from many starts",
      ko: "여러 출발점에서 여덟 방향으로 퍼지기",
    },
  },
  {
    ...knight,
    judge: "BOJ 7562",
    summary: { en: "move a knight across an empty board", ko: "빈 체스판에서 나이트 옮기기" },
    level: "easy",
    teaches: {
      en: "other moves, and many cases in one input",
      ko: "색다른 이동, 여러 테스트 케이스",
    },
  },
  {
    ...dungeon,
    judge: "BOJ 6593",
    summary: {
      en: "find the way out of a building of many layers",
      ko: "여러 층짜리 건물에서 탈출하기",
    },
    level: "easy",
    teaches: {
      en: "six directions, and blank lines in the input",
      ko: "여섯 방향 이동, 빈 줄이 있는 입력",
    },
  },
  {
    ...lever,
    judge: "Programmers 159993",
    summary: { en: "pull a lever, and then reach the exit", ko: "레버를 당긴 뒤 출구로 가기" },
    level: "easy",
    teaches: { en: "two searches, one after the other", ko: "탐색 두 번 이어서 하기" },
  },
  {
    ...ricochet,
    judge: "Programmers 169199",
    summary: {
      en: "slide a robot until it stops on the goal",
      ko: "로봇을 미끄러뜨려 목표 지점에 멈추기",
    },
    level: "easy",
    teaches: { en: "a move that slides over many cells", ko: "여러 칸을 미끄러지는 이동" },
  },
  {
    ...toll,
    judge: "BOJ 4485",
    summary: {
      en: "cross a cave and pay the least in tolls",
      ko: "통행료를 가장 적게 내고 동굴 건너기",
    },
    level: "medium",
    teaches: {
      en: "Dijkstra's method, for steps of different costs",
      ko: "걸음마다 값이 다를 때 쓰는 다익스트라",
    },
  },
  {
    ...teleport,
    judge: "BOJ 13549",
    summary: {
      en: "get along a line where doubling takes no time",
      ko: "순간이동에 시간이 들지 않는 수직선에서 움직이기",
    },
    level: "medium",
    teaches: {
      en: "why a plain queue fails where a move is free",
      ko: "공짜 이동이 있으면 일반 큐가 틀리는 이유",
    },
  },
  {
    ...fire,
    judge: "BOJ 4179",
    summary: {
      en: "get off the grid before a spreading fire",
      ko: "번지는 불보다 먼저 미로 빠져나가기",
    },
    level: "medium",
    teaches: { en: "a hazard that spreads", ko: "번져 나가는 위험 피하기" },
  },
  {
    ...escapeFire,
    judge: "BOJ 5427",
    summary: { en: "get out of many burning buildings", ko: "불이 난 건물 여러 채에서 빠져나가기" },
    level: "medium",
    teaches: { en: "a hazard, afresh for each case", ko: "케이스마다 새로 번지는 위험" },
  },
  {
    ...princess,
    judge: "BOJ 17836",
    summary: {
      en: "reach the princess in time, with a sword that breaks walls or without it",
      ko: "벽을 부수는 검을 줍든 말든, 제때 공주에게 가기",
    },
    level: "medium",
    teaches: { en: "two kinds of route, and a deadline", ko: "두 가지 경로와 시간 제한" },
  },
  {
    ...oneWall,
    judge: "BOJ 2206",
    summary: { en: "cross a map, breaking at most one wall", ko: "벽을 하나까지 부수며 맵 건너기" },
    level: "medium",
    teaches: {
      en: "a state that is more than the cell",
      ko: "칸 말고도 기억할 것이 있는 방문 배열",
    },
  },
  {
    ...kWalls,
    judge: "BOJ 14442",
    summary: { en: "cross a map, breaking at most k walls", ko: "벽을 k개까지 부수며 맵 건너기" },
    level: "medium",
    teaches: { en: "a count in the state", ko: "방문 배열에 횟수 넣기" },
  },
  {
    ...patrol,
    judge: "UVa 1600",
    summary: {
      en: "cross a yard, climbing at most k walls one after another",
      ko: "벽을 연달아 k칸까지 넘으며 마당 건너기",
    },
    level: "medium",
    teaches: { en: "a count that starts again", ko: "다시 0부터 세는 횟수" },
  },
  {
    ...monkey,
    judge: "BOJ 1600",
    summary: {
      en: "cross a field by steps and at most k knight's jumps",
      ko: "걷거나 나이트처럼 k번까지 뛰어 들판 건너기",
    },
    level: "medium",
    teaches: { en: "two kinds of move, one of them limited", ko: "횟수 제한이 있는 두 번째 이동" },
  },
  {
    ...robot,
    judge: "BOJ 1726",
    summary: {
      en: "drive a robot to a cell and a direction with the fewest commands",
      ko: "가장 적은 명령으로 로봇의 위치와 방향 맞추기",
    },
    level: "medium",
    teaches: { en: "a heading in the state", ko: "방문 배열에 방향 넣기" },
    extras: () => import("./robot/faults.js"),
  },
  {
    ...swim,
    judge: SWIM.judge,
    uuid: "3a9257ce-8c3f-46fd-a5ff-17b0a9e3e6e3",
    summary: {
      en: "cross a sea whose whirlpools rest every third second",
      ko: "소용돌이가 3초마다 잦아드는 바다 건너기",
    },
    level: "medium",
    teaches: {
      en: "time in the state, and waiting as a move",
      ko: "방문 배열에 시간 넣기, 기다리기",
    },
    tuned: tunedSwim,
    art: () => import("./swim/art.js"),
    extras: () => import("./swim/faults.js"),
    submissions: () => import("./swim/submissions.js"),
  },
  {
    ...keys,
    judge: "BOJ 1194",
    summary: { en: "leave a maze whose doors need keys", ko: "열쇠로 문을 열며 미로 빠져나가기" },
    level: "hard",
    teaches: { en: "a set in the state, as bits", ko: "가진 열쇠를 비트마스크로 기억하기" },
    extras: () => import("./keys/families.js"),
  },
  {
    ...monocycle,
    judge: MONOCYCLE.judge,
    uuid: "8d5668ff-4733-4740-b685-1d4cf3c8e13e",
    summary: {
      en: "ride a wheel of five colours to the target, and stop with green down",
      ko: "다섯 색 바퀴를 굴려 초록이 땅에 닿게 도착하기",
    },
    level: "hard",
    teaches: { en: "two fields in the state", ko: "방향과 색을 함께 기억하기" },
    tuned: tunedMonocycle,
    art: () => import("./monocycle/art.js"),
    extras: () => import("./monocycle/faults.js"),
    submissions: () => import("./monocycle/submissions.js"),
  },
  {
    ...racetrack,
    judge: "Programmers 67259",
    summary: {
      en: "build the cheapest road, where corners cost more",
      ko: "코너가 더 비싼 경주로를 가장 싸게 놓기",
    },
    level: "hard",
    teaches: {
      en: "why one cost for a cell is not enough",
      ko: "칸마다 최솟값 하나로는 모자란 이유",
    },
    extras: () => import("./racetrack/families.js"),
  },
  {
    ...laser,
    judge: "BOJ 6087",
    summary: {
      en: "join two cells with a beam and the fewest mirrors",
      ko: "가장 적은 거울로 두 칸을 레이저로 잇기",
    },
    level: "hard",
    teaches: { en: "moves that cost 0 or 1", ko: "값이 0 또는 1인 이동" },
  },
  {
    ...mirror,
    judge: MIRROR.judge,
    uuid: "c2011118-41a7-4699-8f3a-aad515d04c98",
    summary: {
      en: "bring light from door to door with the fewest mirrors",
      ko: "가장 적은 거울로 문에서 문까지 빛 보내기",
    },
    level: "hard",
    teaches: { en: "turns that are allowed only in some cells", ko: "정해진 칸에서만 방향 바꾸기" },
    tuned: tunedMirror,
    art: () => import("./mirror/art.js"),
    extras: () => import("./mirror/faults.js"),
    submissions: () => import("./mirror/submissions.js"),
  },
  {
    ...marbles,
    judge: "BOJ 13460",
    summary: {
      en: "tilt a board until the red marble drops, but not the blue",
      ko: "보드를 기울여 빨간 구슬만 빼내기",
    },
    level: "hard",
    teaches: { en: "two pieces that move at once", ko: "함께 움직이는 두 물체" },
    extras: () => import("./marbles/faults.js"),
  },
];
