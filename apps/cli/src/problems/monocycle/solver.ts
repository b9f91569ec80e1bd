import * as published from "@gridwalk/monocycle";
import * as internal from "@gridwalk/monocycle/internal";
import type { Solver } from "../problem.js";

export const solver: Solver<published.Puzzle, published.Step> = { ...published, ...internal };
