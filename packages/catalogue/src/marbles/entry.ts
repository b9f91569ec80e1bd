import type { Entry } from "../entry.js";
import file from "./problem.mjs";
import code from "./problem.mjs?raw";
import solution from "./solution.cpp?raw";

export const marbles: Entry = {
  judge: "BOJ 13460",
  summary: "tilt a board until the red marble drops, but not the blue",
  file,
  code,
  solution,
  families: async () => (await import("./families.js")).families,
};
