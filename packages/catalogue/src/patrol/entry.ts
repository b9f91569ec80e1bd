import type { Entry } from "../entry.js";
import file from "./problem.mjs";
import code from "./problem.mjs?raw";
import solution from "./solution.cpp?raw";

export const patrol: Entry = {
  judge: "UVa 1600",
  summary: "cross a yard, climbing at most k walls one after another",
  file,
  code,
  solution,
};
