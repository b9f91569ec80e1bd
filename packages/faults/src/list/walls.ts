// Slips where a route may go through walls.
import type { Fault, WrongSolver } from "../fault.js";
import { withRules } from "../solvers.js";
import type { Survey } from "../survey.js";
import { misreading } from "./rules.js";

export function* ofBrokenWalls({ problem, entersWalls, fields }: Survey): Generator<Fault> {
  if (!entersWalls) return;
  const needingAWall: WrongSolver = {
    form: "search for each wall",
    solve: (puzzle) => (puzzle.cells.includes(problem.layout.wall!) ? problem.solve(puzzle) : null),
  };
  yield {
    id: "search-per-wall",
    does: { en: "search once for each wall", ko: "벽마다 탐색을 한 번씩 하는" },
    advice: {
      en: "That is too slow on a large grid, and a grid with no wall may get no search at all. Search once, and let each state say what it has broken: visited[row][col][broken].",
      ko: "그러면 큰 격자에서는 너무 느리고, 벽이 없는 격자에서는 탐색을 아예 하지 않을 수도 있습니다. 벽을 부쉈는지를 상태에 넣고 한 번만 탐색하세요: visited[row][col][broken].",
    },
    solvers: [],
    lookalikes: [needingAWall],
  };
  // These fail where there is no wall too, so they must be told from it.
  for (const { name } of fields.others) {
    const onlyAtLargest = withRules(problem, ({ goal, state }) => ({
      goal: (at) => goal(at) && at[name] === state[name]! - 1,
    }));
    const { en, ko } = problem.named("field", name);
    const does = {
      en: `take the goal only with "${en}" at its largest value`,
      ko: `"${ko}" 값이 최대일 때만 도착으로 치는`,
    };
    yield { ...misreading(does), lookalikes: [onlyAtLargest] };
  }
}
