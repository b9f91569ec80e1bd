import type { Entry } from "../entry.js";
import { MIRROR } from "../tuned.js";
import file from "./problem.mjs";
import code from "./problem.mjs?raw";
import solution from "./solution.cpp?raw";
import { tunedSolver } from "./tuned-solver.js";

export const mirror: Entry = {
  judge: MIRROR.judge,
  uuid: "c2011118-41a7-4699-8f3a-aad515d04c98",
  summary: "bring light from door to door with the fewest mirrors",
  file,
  code,
  solution,
  tuned: tunedSolver,
  art: async () => (await import("./art.js")).art,
  mistakes: async (problem) => (await import("./mistakes.js")).mistakesOf(problem),
  submissions: async () => (await import("./submissions.js")).submissions,
};
