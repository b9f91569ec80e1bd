// Slips in the third axis, of a program that began as one for a plain grid.
import {
  cellAt,
  faceOf,
  indexAt,
  layersCrossed,
  type Puzzle,
  positionOf,
  sizeOf,
} from "@gridwalk/problem";
import type { Fault, WrongSolver } from "../fault.js";
import { withInput, withoutMoves, withRules } from "../solvers.js";
import type { Survey } from "../survey.js";
import { programFault } from "./program.js";

const LOST_WAYS = [
  [[-1, 1], { en: "never move to another layer", ko: "다른 층으로는 움직이지 않는" }],
  [[1], { en: "never move to the next layer", ko: "다음 층으로 가는 이동을 빠뜨리는" }],
  [[-1], { en: "never move to the layer before", ko: "이전 층으로 가는 이동을 빠뜨리는" }],
] as const;

export function* ofTheLayers({ problem }: Survey): Generator<Fault> {
  for (const [ways, does] of LOST_WAYS) {
    const solver = withoutMoves(problem, ({ from, to }, puzzle) =>
      ways.some((way) => way === layersCrossed(puzzle, from, to)),
    );
    yield { ...programFault("direction-missing"), does, solvers: [solver] };
  }

  const shunning = (layerIn: (puzzle: Puzzle) => number): WrongSolver =>
    withoutMoves(problem, ({ to }, puzzle) => positionOf(puzzle, to).layer === layerIn(puzzle));
  yield {
    ...programFault("border-mishandled"),
    does: {
      en: "never enter the first layer, or never the last",
      ko: "첫 층이나 마지막 층에는 들어가지 않는",
    },
    solvers: [shunning(() => 0), shunning(({ layers = 1 }) => layers - 1)],
  };

  const asOneLayer = (puzzle: Puzzle): Puzzle => ({ ...puzzle, layers: 1 });
  yield {
    id: "layers-touch",
    does: {
      en: "step from the last row of one layer to the first row of the next",
      ko: "한 층의 마지막 행과 다음 층의 첫 행을 이웃으로 보는",
    },
    advice: {
      en: "In one tall array those rows are side by side, but they do not touch. Keep the layer as an index of its own, and test the row against the rows of one layer.",
      ko: "층을 이어 붙인 배열에서는 두 행이 나란히 있지만 실제로는 붙어 있지 않습니다. 층을 별도의 인덱스로 두고, 행의 범위는 한 층의 행 수로 검사하세요.",
    },
    solvers: [
      withRules(problem, ({ moves }, puzzle) => {
        const tall = problem.rules(asOneLayer(puzzle));
        return {
          moves(from, go, soFar) {
            moves(from, go, soFar);
            tall.moves(from, go, soFar);
          },
        };
      }),
    ],
    lookalikes: [withInput(problem, asOneLayer)],
  };

  // The cells are read in the right order, but into an array of another shape.
  const readAs = (
    sides: (layers: number, rows: number, cols: number) => [number, number],
  ): WrongSolver =>
    withInput(problem, (puzzle) => {
      const [layers, cols] = sides(puzzle.layers ?? 1, faceOf(puzzle).rows, puzzle.cols);
      const size = sizeOf({ rows: puzzle.cells.length / cols, cols, layers });
      const places = puzzle.places.map((at) => ({ ...at, ...cellAt(size, indexAt(puzzle, at)) }));
      return { ...puzzle, ...size, places };
    });
  const boundBy = (axis: "layer" | "row" | "col", other: (puzzle: Puzzle) => number): WrongSolver =>
    withoutMoves(problem, ({ to }, puzzle) => positionOf(puzzle, to)[axis] >= other(puzzle));
  yield {
    ...programFault("row-column-swapped"),
    does: {
      en: "mix up two of the numbers of layers, rows and columns",
      ko: "층, 행, 열의 개수 중 둘을 혼동하는",
    },
    advice: {
      en: "A cube hides that. Check the order in which the input gives the three. Then check each loop, each bound and each index: the layer comes first, then the row, then the column.",
      ko: "정육면체에서는 드러나지 않는 실수입니다. 입력에서 세 수가 나오는 순서를 확인한 뒤 반복문, 범위 검사, 인덱스를 하나씩 확인하세요. 층, 행, 열 순서입니다.",
    },
    solvers: [
      readAs((layers, rows) => [layers, rows]),
      readAs((_, rows, cols) => [rows, cols]),
      readAs((layers, _, cols) => [cols, layers]),
    ],
    lookalikes: [
      boundBy("layer", (puzzle) => faceOf(puzzle).rows),
      boundBy("row", ({ cols }) => cols),
      boundBy("col", (puzzle) => faceOf(puzzle).rows),
    ],
  };
}
