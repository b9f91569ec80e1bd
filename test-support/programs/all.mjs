// What the scoreboard takes from this folder. Its types are beside it, as the programs have none.
export { BUGS } from "./bugs.js";
export { RARE_BUGS } from "./rare-bugs.js";
export { fails, programOf } from "./run.js";
export { SLIPS, textOf } from "./slips.js";
