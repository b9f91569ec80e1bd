import type { Entry } from "../entry.js";
import { MONOCYCLE } from "../tuned.js";
import file from "./problem.mjs";
import code from "./problem.mjs?raw";
import solution from "./solution.cpp?raw";
import { tunedSolver } from "./tuned-solver.js";

export const monocycle: Entry = {
  judge: MONOCYCLE.judge,
  uuid: "8d5668ff-4733-4740-b685-1d4cf3c8e13e",
  summary: "ride a wheel of five colours to the target, and stop with green down",
  file,
  code,
  solution,
  tuned: tunedSolver,
  art: async () => (await import("./art.js")).art,
  mistakes: async (problem) => (await import("./mistakes.js")).mistakesOf(problem),
  submissions: async () => (await import("./submissions.js")).submissions,
};
