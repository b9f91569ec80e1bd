import type { Entry } from "../entry.js";
import file from "./problem.mjs";
import code from "./problem.mjs?raw";
import solution from "./solution.cpp?raw";

export const kWalls: Entry = {
  judge: "BOJ 14442",
  summary: "cross a map, breaking at most k walls",
  file,
  code,
  solution,
};
