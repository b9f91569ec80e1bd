// Slips where something spreads over the whole grid: a hazard, or a search that has no goal.

import type { Cell } from "@gridwalk/grid-core";
import { aCellOf, cellInKorean, FLOOR, sameCell, withKinds, withParticle } from "@gridwalk/problem";
import type { Fault, WrongSolver } from "../fault.js";
import { arrivalsOf, PLAIN_QUEUE } from "../search/faulty-search.js";
import { graphOf, withGraphMoves } from "../search/graphs.js";
import { withRules } from "../solvers.js";
import type { Survey } from "../survey.js";
import { programFault } from "./program.js";

export function* slipsOfASpread(survey: Survey): Generator<Fault> {
  const { problem, kind, hazard } = survey;
  if (kind !== "route" && problem.layout.wall !== undefined) yield* ofCellsOutOfReach(survey);
  if (kind !== "route" && survey.hasManyStartCells) yield startsInTurn(survey);
  if (hazard !== undefined) yield* ofTheHazard(survey, hazard);
}

function* ofCellsOutOfReach({ problem }: Survey): Generator<Fault> {
  const { wall } = problem.layout;
  const [blocked, open] = [problem.named("cell", "wall"), problem.named("cell", "floor")];
  const [aBlocked, anOpen] = [aCellOf(blocked.en), aCellOf(open.en)];
  /** The search is right, and the answer is then read as if the cells were of other kinds. */
  const readAs = (kindOf: (kind: number, isReached: boolean) => number): WrongSolver =>
    withRules(problem, (_, puzzle) => ({
      answer(costs) {
        const seen = withKinds(puzzle, (kind, at) => kindOf(kind, costs[at]! < Infinity));
        return problem.rules(seen).answer!(costs);
      },
    }));
  yield {
    id: "wall-as-unreached",
    does: {
      en: `treat ${aBlocked} as ${anOpen} that the search did not reach`,
      ko: `${withParticle(blocked.ko, "을")} 탐색이 닿지 못한 ${withParticle(open.ko, "으로")} 취급하는`,
    },
    advice: {
      en: "The search reaches neither, but the statement treats them differently. After the search, test the grid as well as the visited array.",
      ko: "둘 다 탐색이 닿지 않지만 문제에서는 다르게 취급합니다. 탐색이 끝난 뒤 방문 배열뿐 아니라 격자도 확인하세요.",
    },
    solvers: [readAs((kind) => (kind === wall ? FLOOR : kind))],
  };
  yield {
    ...programFault("no-route-mishandled"),
    does: {
      en: `overlook ${anOpen} that the search did not reach`,
      ko: `탐색이 닿지 못한 ${withParticle(open.ko, "을")} 놓치는`,
    },
    advice: {
      en: `Some cells can be cut off. After the search, look for ${anOpen} that was never visited, and print what the statement asks for it.`,
      ko: `${blocked.ko}에 막혀 닿을 수 없는 칸이 있을 수 있습니다. 탐색이 끝난 뒤 방문 표시가 없는 ${withParticle(open.ko, "을")} 찾아, 문제에서 요구하는 값을 출력하세요.`,
    },
    solvers: [readAs((kind, isReached) => (isReached ? kind : wall!))],
  };
}

function startsInTurn({ problem }: Survey): Fault {
  const solve: WrongSolver["solve"] = (puzzle) => {
    const graph = graphOf(problem, puzzle);
    const costs = new Float64Array(puzzle.cells.length).fill(Infinity);
    const rest = withGraphMoves(graph, (node) =>
      graph.movesFrom(node).filter(({ to }) => costs[to.cell] === Infinity),
    );
    for (const start of graph.starts) {
      for (const { node, cost } of arrivalsOf({ ...rest, starts: [start] }, PLAIN_QUEUE))
        costs[node.cell] = Math.min(costs[node.cell]!, cost);
    }
    return graph.whole!.answer(costs);
  };
  return {
    id: "one-start-only",
    does: { en: "search from one start at a time", ko: "시작점마다 따로 탐색하는" },
    advice: {
      en: "The first search then takes cells that another start gets to sooner. Put every start in the queue before the search begins, and search once.",
      ko: "그러면 다른 시작점에서 더 빨리 닿는 칸을 첫 탐색이 차지합니다. 탐색 전에 모든 시작점을 큐에 넣고 한 번만 탐색하세요.",
    },
    solvers: [{ form: "starts in turn", solve }],
  };
}

function* ofTheHazard({ problem }: Survey, name: string): Generator<Fault> {
  const { en, ko } = problem.named("place", name);
  yield {
    id: "hazard-everywhere",
    does: {
      en: `keep out of the cells that the ${en} never reaches`,
      ko: `${withParticle(ko, "이")} 끝내 닿지 않는 칸에 들어가지 않는`,
    },
    advice: {
      en: `Such a cell still holds the value that the table began with, such as 0 or -1, which looks like an early time. Begin with "infinity", or test for that value first.`,
      ko: "그런 칸에는 0이나 -1 같은 초깃값이 남아 있어 이른 시각처럼 보입니다. INF로 초기화하거나 그 값인지 먼저 검사하세요.",
    },
    solvers: [
      withRules(problem, ({ moves, hazard }) => ({
        moves: (from, go, soFar) =>
          moves(from, (to, cost) => void (hazard!.reaches(to) < Infinity && go(to, cost)), soFar),
      })),
    ],
  };
  if (!problem.layout.places.some((rule) => rule.name === name && rule.count[1] > 1)) return;
  const only = (index: number): WrongSolver =>
    withRules(problem, (_, puzzle) => {
      const sources = puzzle.places.filter((place) => place.name === name);
      const places = puzzle.places.filter((at) => at.name !== name || at === sources.at(index));
      const { moves } = problem.rules({ ...puzzle, places });
      // The others do not spread, but they are still no floor.
      const isFree = (to: Cell): boolean => !sources.some((source) => sameCell(source, to));
      return {
        moves: (from, go, soFar) =>
          moves(from, (to, cost) => void (isFree(to) && go(to, cost)), soFar),
      };
    });
  yield {
    id: "one-start-only",
    does: {
      en: `spread the ${en} from only one of its cells`,
      ko: `${cellInKorean(ko)} 중 하나에서만 퍼뜨리는`,
    },
    advice: {
      en: "There may be many. Put every one of them in the queue before the search begins.",
      ko: "여러 개일 수 있습니다. 탐색 전에 전부 큐에 넣으세요.",
    },
    solvers: [0, -1].map(only),
  };
}
