import * as published from "@gridwalk/swim";
import * as internal from "@gridwalk/swim/internal";
import type { Solver } from "../problem.js";

export const solver: Solver<published.Puzzle, published.Step> = { ...published, ...internal };
