import type { Entry } from "../entry.js";
import file from "./problem.mjs";
import code from "./problem.mjs?raw";
import solution from "./solution.cpp?raw";

export const robot: Entry = {
  judge: "BOJ 1726",
  summary: "drive a robot to a cell and a direction with the fewest commands",
  file,
  code,
  solution,
};
