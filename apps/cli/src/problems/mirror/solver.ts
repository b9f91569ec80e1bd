import * as published from "@gridwalk/mirror";
import * as internal from "@gridwalk/mirror/internal";
import type { Solver } from "../problem.js";

export const solver: Solver<published.Puzzle, published.Step> = { ...published, ...internal };
