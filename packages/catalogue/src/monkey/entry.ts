import type { Entry } from "../entry.js";
import file from "./problem.mjs";
import code from "./problem.mjs?raw";
import solution from "./solution.cpp?raw";

export const monkey: Entry = {
  judge: "BOJ 1600",
  summary: "cross a field by steps and at most k knight's jumps",
  file,
  code,
  solution,
};
