import {
  answerOf,
  CHEAPEST_FIRST,
  type Fault,
  isOnTheSpot,
  ownId,
  type RuleChange,
  type Survey,
  type WrongSolver,
  withGraphMoves,
  withMoves,
  withRules,
  withTurnsFolded,
} from "@gridwalk/faults";
import { turnRight } from "@gridwalk/grid-core";
import { endsOf, type Problem, StateGraph, sameCell } from "@gridwalk/problem";

const COLOURS = 5;

export function faults({ problem }: Survey): Fault[] {
  return [
    {
      id: ownId("colour-ignored"),
      does: { en: "stop on T with any colour down", ko: "땅에 닿은 색과 상관없이 T에서 멈추는" },
      advice: {
        en: "The ride ends only with green down. Count the rolls modulo 5 as part of the state, and stop on T only when that is 0.",
        ko: "초록색이 바닥에 닿아야 끝납니다. 굴러간 횟수를 5로 나눈 나머지를 상태에 넣고, 그 값이 0일 때만 T에서 멈추세요.",
      },
      solvers: [
        withRules(problem, (_, puzzle) => ({
          goal: (at) => sameCell(at, endsOf(problem.layout, puzzle).goal!),
        })),
      ],
    },
    {
      id: ownId("u-turn-in-one"),
      does: { en: "turn 180° in one second", ko: "1초에 180°를 도는" },
      advice: {
        en: "A second turns the rider by 90° only. Allow only a left and a right turn, so that turning round takes two seconds.",
        ko: "1초에는 90°만 돕니다. 좌회전과 우회전만 허용해, 뒤로 도는 데 2초가 걸리게 하세요.",
      },
      solvers: [
        withMoves(problem, ({ to, action }, go) => {
          go(to);
          if (action === "right") go({ ...to, heading: turnRight(to.heading!) });
        }),
      ],
    },
    {
      id: ownId("turn-rolls-wheel"),
      does: { en: "change the colour when the rider turns", ko: "회전할 때 색을 바꾸는" },
      advice: {
        en: "The wheel rolls only on a move to the next cell. Keep the colour as it is on a turn.",
        ko: "바퀴는 옆 칸으로 갈 때만 구릅니다. 회전할 때는 색을 그대로 두세요.",
      },
      solvers: inBothForms(problem, (right) => ({
        moves: (from, go, soFar) =>
          right.moves(from, (to) => go({ ...to, colour: (from.colour! + 1) % COLOURS }), soFar),
      })),
    },
    {
      id: ownId("wrong-start-heading"),
      does: { en: "start facing another way than north", ko: "북쪽이 아닌 방향을 보고 출발하는" },
      advice: {
        en: "The rider begins facing up the page. Start with the one heading whose step is row - 1 in your direction table.",
        ko: "처음에는 위쪽을 봅니다. 방향 배열에서 행이 1 줄어드는 방향 하나로만 시작하세요.",
      },
      solvers: [[1], [2], [3], [0, 1, 2, 3]].map((headings) =>
        withRules(problem, ({ starts }) => ({
          starts: headings.map((heading) => ({ ...starts[0]!, heading })),
        })),
      ),
    },
    {
      id: ownId("goal-heading-required"),
      does: {
        en: "want the rider to end facing one particular way",
        ko: "특정 방향을 보고 도착해야 한다고 여기는",
      },
      advice: {
        en: "Any heading will do on T. Test only the cell and the colour, or take the least time over all four headings.",
        ko: "T에서는 어느 방향이든 됩니다. 칸과 색만 검사하거나, 네 방향의 시간 중 최솟값을 구하세요.",
      },
      solvers: [0, 1, 2, 3].flatMap((heading) =>
        inBothForms(problem, ({ goal }) => ({ goal: (at) => at.heading === heading && goal(at) })),
      ),
    },
  ];
}

/** Many programs turn and roll as one move, so that the rider never turns without rolling. */
function inBothForms(problem: Problem, change: RuleChange): WrongSolver[] {
  const solve: WrongSolver["solve"] = (maze) => {
    const right = problem.rules(maze);
    const folded = withTurnsFolded(new StateGraph(maze, { ...right, ...change(right, maze) }));
    const rolls = withGraphMoves(folded, (node) =>
      folded.movesFrom(node).filter((move) => !isOnTheSpot(move)),
    );
    return answerOf(rolls, CHEAPEST_FIRST);
  };
  return [withRules(problem, change), { form: "turns and rolls at once", solve }];
}
