// Slips in the bounds of a line, which the input does not give.
import type { Fault } from "../fault.js";
import { withoutMoves } from "../solvers.js";
import type { Survey } from "../survey.js";
import { programFault } from "./program.js";

export function* ofTheLine({ problem }: Survey): Generator<Fault> {
  const last = problem.layout.cols[1] - 1;
  const advice = {
    en: `A route may use every point from 0 to ${last}, and both of those. So an array needs ${last + 1} entries.`,
    ko: `경로는 0부터 ${last}까지의 모든 점을 지날 수 있고, 양 끝도 포함됩니다. 따라서 배열의 크기는 ${last + 1} 이상이어야 합니다.`,
  };
  yield {
    ...programFault("border-mishandled"),
    does: { en: "never move to the point 0", ko: "위치 0으로는 가지 않는" },
    advice,
    solvers: [withoutMoves(problem, ({ to }) => to.col === 0)],
  };
  yield {
    ...programFault("border-mishandled"),
    does: {
      en: "never go past the larger of the input's points",
      ko: "입력의 가장 큰 위치를 넘어가지 않는",
    },
    advice: {
      en: `The best route may go past the goal, and come back. ${advice.en}`,
      ko: `최적 경로는 도착점을 지나쳤다가 돌아올 수 있습니다. ${advice.ko}`,
    },
    solvers: [
      withoutMoves(problem, ({ to }, { places }) => places.every(({ col }) => to.col > col)),
    ],
  };
  yield {
    ...programFault("fails-at-full-size"),
    does: { en: `never move to the point ${last}`, ko: `마지막 위치 ${last}에는 가지 않는` },
    advice,
    lookalikes: [withoutMoves(problem, ({ to }) => to.col === last)],
  };
}
