export type { InputErrorCode } from "@gridwalk/grid-core";
export { InputError } from "@gridwalk/grid-core";
export { format } from "./format.js";
export { fromRows, parse } from "./parse.js";
export type { Puzzle } from "./puzzle.js";
export { toRows } from "./puzzle.js";
export type { Route, Step } from "./route.js";
export { findRoute } from "./route.js";
export { solve } from "./search.js";
