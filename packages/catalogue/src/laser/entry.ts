import type { Entry } from "../entry.js";
import file from "./problem.mjs";
import code from "./problem.mjs?raw";
import solution from "./solution.cpp?raw";

export const laser: Entry = {
  judge: "BOJ 6087",
  summary: "join two cells with a beam and the fewest mirrors",
  file,
  code,
  solution,
};
