// What the solvers and the command share. No promise: any release may change it.
export type { Board } from "./board.js";
export {
  boardRows,
  FLOOR,
  indexOf,
  MAX_CELLS,
  offsets,
  requirePuzzle,
  SPECIAL,
  storeOf,
  strideOf,
  viewOf,
  WALL,
  withOwnStore,
} from "./board.js";
export { Heap } from "./engine/heap.js";
export { leastCost } from "./engine/least-cost.js";
export { TooManyStates } from "./engine/numbers.js";
export type { Heading } from "./heading.js";
export { HEADINGS } from "./heading.js";
export { Alphabet, describe } from "./input/alphabet.js";
export { inputTooLarge, MAX_INPUT_BYTES } from "./input/encoding.js";
export { BLANKS, countCodePoints, Lines, SPACE, textOfLine } from "./input/lines.js";
export { gridFromRows, readGrid, refuseExtraRow } from "./input/read-grid.js";
export type { Scan } from "./input/scan.js";
export { openInput } from "./input/wrapping.js";
export type { Route, Way } from "./route.js";
export { lazyRoute } from "./route.js";
export { Scratch } from "./scratch.js";
