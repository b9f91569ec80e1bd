// Lets the command work through a file one case at a time. No promise: any release may change it.
export { formatCase } from "./format.js";
export { readPuzzles } from "./parse.js";
