import type { Entry } from "../entry.js";
import file from "./problem.mjs";
import code from "./problem.mjs?raw";
import solution from "./solution.cpp?raw";

export const keys: Entry = {
  judge: "BOJ 1194",
  summary: "leave a maze whose doors need keys",
  file,
  code,
  solution,
  families: async () => (await import("./families.js")).families,
};
