export { catches, type Fault, formsOf, type WrongSolver } from "./fault.js";
export * from "./ids.js";
export { pastBorder } from "./list/border.js";
export { EXTRA_LINES, type ProgramFaultId, programFault } from "./list/program.js";
export { misreading, withNumberOff } from "./list/rules.js";
export { shortVisitedArray } from "./list/search.js";
export { faultsOf, type OwnFaults } from "./list.js";
export {
  answerOf,
  arrivalsOf,
  CHEAPEST_FIRST,
  PLAIN_QUEUE,
  type SearchStyle,
} from "./search/faulty-search.js";
export { graphOf, isOnTheSpot, withGraphMoves, withTurnsFolded } from "./search/graphs.js";
export * from "./search/loss.js";
export { HEADING_ORDERS } from "./search/orders.js";
export type { Arrival } from "./search/queue.js";
export * from "./search/search-run.js";
export { visitedWithout } from "./search/visited.js";
export * from "./solvers.js";
export { keyOfKind, moveKind, type Survey, surveyOf } from "./survey.js";
