// What a problem's art may use. It is an entry of its own, so that the art's script stays small.
export type * from "./art.js";
export { COMPASS, cellsTowards, flood, headingBetween } from "./cells.js";
export { reachOf } from "./plain/dead-end.js";
export type { Words } from "./words.js";
