import type { Entry } from "../entry.js";
import { SWIM } from "../tuned.js";
import file from "./problem.mjs";
import code from "./problem.mjs?raw";
import solution from "./solution.cpp?raw";
import { tunedSolver } from "./tuned-solver.js";

export const swim: Entry = {
  judge: SWIM.judge,
  uuid: "3a9257ce-8c3f-46fd-a5ff-17b0a9e3e6e3",
  summary: "cross a sea whose whirlpools rest every third second",
  file,
  code,
  solution,
  tuned: tunedSolver,
  art: async () => (await import("./art.js")).art,
  mistakes: async (problem) => (await import("./mistakes.js")).mistakesOf(problem),
  submissions: async () => (await import("./submissions.js")).submissions,
};
