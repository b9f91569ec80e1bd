import type { Entry } from "../entry.js";
import file from "./problem.mjs";
import code from "./problem.mjs?raw";
import solution from "./solution.cpp?raw";

export const oneWall: Entry = {
  judge: "BOJ 2206",
  summary: "cross a map, breaking at most one wall",
  file,
  code,
  solution,
};
