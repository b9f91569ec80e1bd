// Faults in the visited array and the queue. Each is tried in every order of moves.

import { type Field, FLOOR, fieldsOfPart, type StateGraph, specialKinds } from "@gridwalk/problem";
import type { Fault, WrongSolver } from "../fault.js";
import { seenIgnoresId } from "../ids.js";
import {
  answerOf,
  CHEAPEST_FIRST,
  PLAIN_QUEUE,
  type SearchStyle,
} from "../search/faulty-search.js";
import { graphOf } from "../search/graphs.js";
import { ordersWithTurnsApart } from "../search/orders.js";
import { visitedWithout } from "../search/visited.js";
import { type SearchHabits, withSearch } from "../solvers.js";
import type { Survey } from "../survey.js";
import { programFault } from "./program.js";

/** Right with the whole state in the visited array, where every move costs the same. */
const FOR_EQUAL_COSTS: SearchStyle[] = [
  PLAIN_QUEUE,
  { queue: "fifo", visited: "unless no dearer" },
];

const REQUEUING: SearchStyle = { queue: "fifo", visited: "unless cheaper", runsToEnd: true };

/** Right with the whole state in the visited array, whatever the costs. */
const FOR_ANY_COSTS: SearchStyle[] = [
  CHEAPEST_FIRST,
  { queue: "heap", ties: "oldest", visited: "unless cheaper" },
  { queue: "heap", ties: "none", visited: "unless cheaper", leavesStarts: true },
  { queue: "heap", ties: "top left", visited: "when taken" },
  REQUEUING,
  { queue: "fifo", visited: "unless no dearer", runsToEnd: true },
  { queue: "deque", visited: "unless no dearer", runsToEnd: true },
  { queue: "heap", ties: "oldest", visited: "unless no dearer" },
];

/** Right too, though slow. */
const DEPTH_FIRST: SearchStyle[] = [
  { queue: "stack", visited: "unless cheaper", runsToEnd: true },
  { queue: "stack", visited: "unless no dearer", runsToEnd: true },
];

/** Right too, where each move costs 0 or 1. */
const FOR_FREE_MOVES: SearchStyle = { queue: "deque", visited: "at the same cost" };

/** A cost for each cell, beside a set of headings that is not emptied when that cost falls. */
const KEEPING_OLD_HEADINGS: SearchStyle[] = [
  { queue: "fifo", visited: "unless no dearer", tiesOnce: true, runsToEnd: true },
  { queue: "deque", visited: "unless no dearer", tiesOnce: true, runsToEnd: true },
];

/** Wrong where moves cost different amounts, whatever the visited array holds. */
const FIRST_ARRIVALS: SearchStyle[] = [
  PLAIN_QUEUE,
  { ...PLAIN_QUEUE, runsToEnd: true },
  { queue: "fifo", visited: "unless cheaper" },
  { queue: "deque", visited: "when queued" },
  ...(["oldest", "newest", "top left", "chance", "none"] as const).map(
    (ties): SearchStyle => ({ queue: "heap", ties, visited: "when queued" }),
  ),
];

function seenIgnores(survey: Survey, part: string): Fault {
  const { fields, facing, hasEqualCosts, hasFreeMoves, hasTurns } = survey;
  const leftOut = fieldsOfPart(fields, part);
  const visited = {
    name: "its own cell",
    flagsIn: (graph: StateGraph) => visitedWithout(graph, leftOut),
  };
  const styles = hasEqualCosts
    ? FOR_EQUAL_COSTS
    : FOR_ANY_COSTS.concat(hasFreeMoves ? FOR_FREE_MOVES : []);
  const habits: SearchHabits[] = [{ styles, visited }];
  if (hasTurns) habits.push({ styles: FOR_ANY_COSTS, visited, turns: "folded" });
  const startsAnyWay = !facing && !hasTurns && survey.mostStarts > 1 && !survey.hasManyStartCells;
  if (startsAnyWay) habits.push({ styles, visited, turns: "one start" });
  const lookalikes: SearchHabits[] = startsAnyWay
    ? [
        { styles, visited, startsApart: true },
        { styles: DEPTH_FIRST, visited, turns: "one start" },
      ]
    : [];
  if (facing && hasTurns) habits.push({ styles: [{ ...PLAIN_QUEUE, testsTurns: true }], visited });
  if (facing && !hasTurns) {
    habits.push({ styles: [...styles, ...KEEPING_OLD_HEADINGS], visited: ofCellAhead(leftOut) });
    if (specialKinds(survey.problem.layout).length > 0) {
      const special = ofSpecialCells(leftOut);
      habits.push(
        { styles: [CHEAPEST_FIRST], visited: special },
        // It answers just as a search does that stores the cost from before a turn.
        { styles: [REQUEUING], visited: special, onlyForTraps: true },
      );
    }
  }
  const { en, ko } = survey.problem.named("field", part);
  return {
    id: seenIgnoresId(part),
    does: {
      en: `leave "${en}" out of the visited array`,
      ko: `방문 배열에서 "${ko}" 값을 빠뜨리는`,
    },
    advice: {
      en: `The best route may need a cell that was already reached with another value. Keep a flag, or a cost, for each cell and each value: visited[row][col][${part}].`,
      ko: `이미 방문한 칸이라도 이 값이 다르면 최적 경로가 다시 지나야 할 수 있습니다. 칸과 값마다 방문 여부나 비용을 따로 저장하세요: visited[row][col][${part}].`,
    },
    solvers: habits.flatMap((each) => withSearch(survey, each)),
    lookalikes: lookalikes.flatMap((each) => withSearch(survey, each)),
  };
}

/** A program may turn a beam first, and then flag the cell that it enters. */
function ofCellAhead(leftOut: readonly Field[]): NonNullable<SearchHabits["visited"]> {
  return {
    name: "the cell ahead",
    flagsIn: (graph) =>
      visitedWithout(graph, leftOut, (node) =>
        node.isGoal ? undefined : graph.movesFrom(node)[0]?.to.cell,
      ),
  };
}

/** A program may follow a beam from one special cell to the next, and flag only those. */
function ofSpecialCells(leftOut: readonly Field[]): NonNullable<SearchHabits["visited"]> {
  return {
    name: "special cells",
    flagsIn: (graph, { cells }) =>
      visitedWithout(graph, leftOut, ({ cell }) => (cells[cell] === FLOOR ? undefined : cell)),
  };
}

function firstArrivalFinal(survey: Survey): Fault {
  const { facing, hasTurns } = survey;
  const orders = facing && hasTurns ? ordersWithTurnsApart(facing) : [];
  const styles = FIRST_ARRIVALS.filter(({ queue }) => queue === "fifo");
  return {
    id: "first-arrival-final",
    does: { en: "take the first arrival as the best", ko: "먼저 도착한 경로를 최적이라고 여기는" },
    advice: {
      en: "Moves cost different amounts, so a later arrival may be cheaper. Take the cheapest state from the queue first (Dijkstra's algorithm), let a cheaper arrival replace a dearer one, and answer only when the goal leaves the queue.",
      ko: "이동마다 비용이 달라서 나중에 도착한 쪽의 비용이 더 작을 수 있습니다. 비용이 가장 작은 상태부터 꺼내고(다익스트라), 더 작은 비용으로 도착하면 갱신하고, 도착점을 큐에서 꺼낼 때 답을 정하세요.",
    },
    solvers: whereCostsDiffer(survey, FIRST_ARRIVALS),
    lookalikes: withSearch(survey, { styles, turns: "paired", orders }),
  };
}

/** Folding a turn or a wait into another move makes the costs differ too. */
function whereCostsDiffer(survey: Survey, styles: readonly SearchStyle[]): WrongSolver[] {
  const single = survey.hasEqualCosts ? [] : (["single"] as const);
  const joined = survey.hasTurns ? (["folded", "paired"] as const) : [];
  return [...single, ...joined].flatMap((turns) => withSearch(survey, { styles, turns }));
}

function routeShutOut(survey: Survey): Fault {
  const styles: SearchStyle[] = [{ queue: "stack", visited: "when taken" }];
  const unsifted: SearchStyle = { queue: "unsifted heap", visited: "unless cheaper" };
  if (!survey.hasEqualCosts) styles.push(unsifted, { ...unsifted, leavesStarts: true });
  return {
    id: "route-shut-out",
    does: {
      en: "let another route get somewhere first, and shut the best one out",
      ko: "먼저 도착한 다른 경로 때문에 최적 경로를 놓치는",
    },
    advice: {
      en: "So the cause is in the visited array or the queue. Check that the array holds the whole state, that a cheaper arrival replaces a dearer one, and that the cheapest state is taken first. A stack does not do that, nor does a plain queue if some moves cost more.",
      ko: "원인은 방문 배열이나 큐에 있습니다. 방문 배열에 상태 전체가 들어가는지, 더 작은 비용으로 도착하면 갱신하는지, 비용이 가장 작은 상태부터 꺼내는지 확인하세요. 스택은 그렇게 꺼내지 않고, 이동 비용이 서로 다르면 일반 큐도 마찬가지입니다.",
    },
    solvers: withSearch(survey, { styles }),
    lookalikes: withSearch(survey, { styles: [{ queue: "stack", visited: "when queued" }] }),
  };
}

/** With `seen[row][col][k]` for k + 1 values, a cell's last flag is the next cell's first. */
export function shortVisitedArray({ problem, limits }: Survey): Fault {
  const solver: WrongSolver = {
    form: "short visited array",
    sharesGraph: true,
    onlyForTraps: true,
    solve(puzzle) {
      const graph = graphOf(problem, puzzle);
      const room = Math.max(graph.perCell - 1, 1);
      return answerOf(graph, PLAIN_QUEUE, ({ cell, variant }) => cell * room + variant);
    },
  };
  return { ...programFault("fails-at-full-size"), lookalikes: limits.length > 0 ? [solver] : [] };
}

export function searchFaults(survey: Survey): Fault[] {
  return [
    ...survey.fields.parts.map((part) => seenIgnores(survey, part)),
    firstArrivalFinal(survey),
    routeShutOut(survey),
    shortVisitedArray(survey),
  ];
}
