import { theme } from "./theme.js";
import { tunedSolver } from "./tuned-solver.js";

globalThis.gridwalkExtras = { theme, tuned: tunedSolver };
