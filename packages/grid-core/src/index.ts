export type { Goal, LeastCosts, Path, Rules, State } from "./engine/search.js";
export { leastCosts, search } from "./engine/search.js";
export type { Cell, Size } from "./grid.js";
export { Grid } from "./grid.js";
export { ahead, EAST, NORTH, SOUTH, turnLeft, turnRight, WEST } from "./heading.js";
export type { InputErrorCode } from "./input/error.js";
export { InputError } from "./input/error.js";
