import type { Problem, Puzzle, Rules } from "@gridwalk/problem";
import { graphSearch, type MoveOrder, type SearchStyle } from "./faulty-search.js";
import { withAllMovesJoined, withSpotMovesJoined } from "./joined-moves.js";
import type { Fault, WrongSolver } from "./mistake.js";
import { HEADING_ORDERS, initials } from "./orders.js";
import { type MarkScheme, ON_THE_SPOT, StateGraph } from "./state-graph.js";
import { type Survey, surveyOf } from "./survey.js";

/** Right with whole marks where every move costs the same. */
const BREADTH_FIRST: SearchStyle[] = ["fifo queued taken", "fifo dearer taken"];

/** Right with whole marks whatever the costs. */
const CHEAPEST_FIRST: SearchStyle[] = [
  "oldest not-cheaper taken",
  "top-left taken taken",
  "fifo not-cheaper never",
  "fifo dearer never",
  "deque dearer never",
  "oldest dearer taken",
  "deque equal taken",
];

/** Wrong where moves cost different amounts, even with whole marks. */
const FIRST_ARRIVALS: SearchStyle[] = [
  "fifo queued taken",
  "fifo not-cheaper taken",
  "deque queued taken",
  "oldest queued taken",
  "newest queued taken",
  "top-left queued taken",
  "chance queued taken",
];

/** A way of writing the rules that leaves their answers as they are. */
interface Wording {
  readonly name: string;
  readonly hasEqualCosts: boolean;
  reword(rules: Rules): Rules;
}

/**
 * The faults of marks and queues that these rules leave room for, each in every order of moves.
 * Some are right on every input, as when a field is not needed in the marks.
 */
export function searchFaults(problem: Problem): Fault[] {
  const survey = surveyOf(problem);
  const wordings: Wording[] = [
    { name: "", hasEqualCosts: survey.hasEqualCosts, reword: (rules) => rules },
  ];
  if (survey.hasSpotMoves) {
    wordings.push(
      { name: ", joined moves", hasEqualCosts: false, reword: withAllMovesJoined },
      { name: ", joined turns", hasEqualCosts: false, reword: withSpotMovesJoined },
    );
  }
  return wordings.flatMap((wording) => faultsUnder(problem, survey, wording));
}

function faultsUnder(problem: Problem, survey: Survey, wording: Wording): Fault[] {
  const graphs = graphsOf(problem, wording);
  const fault = (id: string, purpose: string, style: SearchStyle, scheme: MarkScheme): Fault => ({
    id,
    purpose,
    isCheap: true,
    solvers: HEADING_ORDERS.flatMap((headings, index) => {
      const search = graphSearch(style, scheme, moveOrder(survey, headings, index));
      const name = `${style}${wording.name}, marks ${scheme.index}, ${initials(headings)}`;
      return graphs.map(
        (graphOf, end): WrongSolver => ({
          name: end === 0 ? name : `${name}, from the other end`,
          solve: (puzzle) => search(graphOf(puzzle)),
        }),
      );
    }),
  });
  const whole: MarkScheme = { index: 0, keyOf: ({ key }) => key };
  const faults = (wording.hasEqualCosts ? [] : FIRST_ARRIVALS).map((style) =>
    fault("first-arrival-final", "A dearer way gets to a state first.", style, whole),
  );
  if (!survey.hasEqualCosts) {
    const purpose = "The answer rests on the order in which a heap gives its states.";
    faults.push(fault("route-shut-out", purpose, "unsifted not-cheaper taken", whole));
  }
  if (wording.reword === withSpotMovesJoined) return faults;
  for (const [index, field] of survey.fields.entries()) {
    const purpose = `A rival with another value of "${field}" gets to a cell of the best route first.`;
    const schemes = [without(field, 2 * index + 1, false)];
    if (survey.isBeam) schemes.push(without(field, 2 * index + 2, true));
    for (const style of wording.hasEqualCosts ? BREADTH_FIRST : CHEAPEST_FIRST) {
      faults.push(
        ...schemes.map((scheme) => fault(`seen-ignores-${field}`, purpose, style, scheme)),
      );
    }
  }
  return faults;
}

/** A puzzle's graph, kept for the next solver; and where the two ends look alike, that from each. */
function graphsOf(problem: Problem, { reword }: Wording): ((puzzle: Puzzle) => StateGraph)[] {
  const [first] = problem.layout.places;
  const hasTwinEnds = first?.count[0] === 2 && first.count[1] === 2;
  return (hasTwinEnds ? [false, true] : [false]).map((isSwapped) => {
    let last: { puzzle: Puzzle; graph: StateGraph } | undefined;
    return (puzzle) => {
      if (last?.puzzle === puzzle) return last.graph;
      const [a, b, ...others] = puzzle.places;
      const seen = isSwapped ? { ...puzzle, places: [b!, a!, ...others] } : puzzle;
      // Only where either end gives the same answer may a right program start from either.
      const isSame = !isSwapped || problem.solve(seen) === problem.solve(puzzle);
      const graph = new StateGraph(puzzle, reword(problem.rules(isSame ? seen : puzzle)));
      last = { puzzle, graph };
      return graph;
    };
  });
}

/** Marks that leave out a field. With `isAhead` they go on the cell that a beam enters next. */
function without(ignored: string, index: number, isAhead: boolean): MarkScheme {
  return {
    index,
    keyOf(node, graph) {
      let key = isAhead ? graph.movesFrom(node)[0]?.to.cell : node.cell;
      if (key === undefined) return undefined;
      for (const [field, values] of graph.fields) {
        if (field !== ignored) key = key * values + node.state[field]!;
      }
      return key;
    },
  };
}

function moveOrder({ isBeam }: Survey, headings: readonly number[], index: number): MoveOrder {
  return {
    directions: headings.toSpliced([4, 0, 2][index % 3]!, 0, ON_THE_SPOT),
    isFlipped: index % 2 === 1,
    // A beam's moves all go one way, and differ in where they lead next.
    directionOf: isBeam
      ? ({ to }, graph) => graph.movesFrom(to)[0]?.direction ?? ON_THE_SPOT
      : ({ direction }) => direction,
  };
}
