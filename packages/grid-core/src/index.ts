export { manhattan, octile } from "./distance.js";
export type { Corners, EightWays } from "./eight-ways.js";
export { eightWays } from "./eight-ways.js";
export type { BestStates } from "./engine/best-states.js";
export { bestStates } from "./engine/best-states.js";
export type { CostMap, LeastCosts } from "./engine/least-costs.js";
export { leastCosts } from "./engine/least-costs.js";
export type { Goal, Path, Rules, State, Step } from "./engine/rules.js";
export type { Search } from "./engine/search.js";
export { search, startSearch } from "./engine/search.js";
export type { FourWays } from "./four-ways.js";
export { fourWays } from "./four-ways.js";
export type { Cell, Row, Size } from "./grid.js";
export { Grid } from "./grid.js";
export type { Pose } from "./heading.js";
export {
  ahead,
  around,
  EAST,
  forward,
  NORTH,
  SOUTH,
  turnLeft,
  turnRight,
  WEST,
} from "./heading.js";
export type { InputErrorCode } from "./input/error.js";
export { InputError } from "./input/error.js";
