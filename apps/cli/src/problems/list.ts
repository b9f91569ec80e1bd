import { mirror } from "./mirror/index.js";
import { monocycle } from "./monocycle/index.js";
import type { Problem } from "./problem.js";
import { swim } from "./swim/index.js";

export const PROBLEMS: readonly Problem[] = [monocycle, swim, mirror];
