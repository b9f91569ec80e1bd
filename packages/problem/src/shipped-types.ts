export type { ProblemFile as Problem } from "./problem-file.js";
