import { type Case, cellAt, counted, type Problem, type Puzzle } from "@gridwalk/problem";
import { named } from "../advice.js";
import { type Finding, type Lab, passes, share } from "../experiment.js";
import { type LoneRoute, loneRoute, withWalls } from "../lone-route.js";
import { foundShortCut, type Probe, wrongAmong } from "../prober.js";
import { MOST_GRAPH_CELLS, type Node, stateGraph } from "../state-graph.js";
import { isSafe } from "../threats.js";

/** How many other lone routes the program must follow before its marks or queue are blamed. */
const LONE_ROUTES = 12;

/** Walls off all but the best route. If that passes, puts back the fewest cells that make it fail. */
export async function rival(lab: Lab, failure: Probe): Promise<Finding | undefined> {
  const { problem, prober, sampler } = lab;
  if (failure.puzzle.cells.length > MOST_GRAPH_CELLS * 10) return undefined;
  const lone = loneRoute(problem, failure);
  const alone = lone?.walled.length ? await prober.askOne(lone) : undefined;
  if (!lone || !alone?.isRight) return undefined;
  const [cells, shown] = await fewestCells(lab, failure, lone);
  const marked = cells.map((at) => cellAt(shown.puzzle, at));
  const walledOff = `${cells.length === 1 ? "the marked cell is" : `the ${counted(cells.length, "marked cell")} are`} walled off`;
  const fact = `It ${passes(alone)} once ${walledOff}, which leaves the right answer as it is.`;
  const finding = { evidence: [fact], marked, counterexample: shown.trial };
  if (foundShortCut(shown)) {
    const hint =
      "So it appears to find a way over the marked cells that the rules do not allow, or to count that way too cheaply.";
    return { ...finding, hint };
  }
  const isSmall = shown.puzzle.cells.length <= MOST_GRAPH_CELLS;
  const meeting = isSmall ? meetingOf(problem, shown.puzzle, lone, cells) : "on the way";
  if (meeting === "at the goal") {
    const hint =
      "The way over the marked cells meets the best route only at the goal. Check that the answer is the cheapest arrival there, not the first or the last one found. A plain queue gives that only if all that it holds are moves of one cost.";
    return { ...finding, hint };
  }
  if (meeting === "never" && isSafe(problem, shown)) {
    const hint =
      "The marked cells are a dead end, so no rival route is to blame. Look in the loop over the neighbours for a break or return that should be a continue, or a variable that one neighbour changes for the next.";
    return { ...finding, hint };
  }
  const others = sampler.survey
    .slice(0, LONE_ROUTES)
    .flatMap((each) => loneRoute(problem, each) ?? []);
  const probes = await prober.ask(others.filter((each) => isSafe(problem, each)));
  const right = probes.length - wrongAmong(probes).length;
  const isNamed =
    shown.verdict === "WA" &&
    probes.length * 2 >= LONE_ROUTES &&
    right === probes.length &&
    !prober.probes.some((probe) => foundShortCut(probe) && probe.answer !== null);
  if (!isNamed) return finding;
  const elsewhere = `It was right on ${share(right, right, "other case")} in which the best route stands alone.`;
  return { ...finding, evidence: [fact, elsewhere], mistake: named("route-shut-out") };
}

/** The cells to open beside the lone route, none of which can be spared, and the run that failed. */
async function fewestCells(
  { problem, prober }: Lab,
  failure: Probe,
  lone: LoneRoute,
): Promise<[readonly number[], Probe]> {
  let [open, shown] = [lone.walled, failure];
  for (let count = Math.ceil(open.length / 2); count >= 1; count >>= 1) {
    for (let first = 0; first < open.length && count < open.length; ) {
      const fewer = open.toSpliced(first, count);
      const walls = lone.walled.filter((at) => !fewer.includes(at));
      const made: Case | undefined = problem.legalCase(withWalls(problem, failure.puzzle, walls));
      const probe = made?.answer === failure.answer ? await prober.askOne(made) : undefined;
      if (probe && !probe.isRight && probe.verdict === failure.verdict)
        [open, shown] = [fewer, probe];
      else first += count;
    }
  }
  return [open, shown];
}

/** Where a way over these cells comes back to the route: further on, or in a new state. */
function meetingOf(
  problem: Problem,
  puzzle: Puzzle,
  lone: LoneRoute,
  cells: readonly number[],
): "on the way" | "at the goal" | "never" {
  const { route } = lone;
  const nodes = nodesBeforeGoal(problem, puzzle);
  const next = (node: Node): Node[] => node.edges.map(({ to }) => to);
  const isAside = ({ cell }: Node): boolean => cells.includes(cell);
  const fewer = nodesBeforeGoal(problem, lone.puzzle);
  const statesOn = (all: readonly Node[], at: number): number =>
    all.filter(({ cell }) => cell === at).length;
  const met = route.filter((at) => statesOn(nodes, at) > statesOn(fewer, at));
  for (const [index, cell] of route.slice(0, -1).entries()) {
    const aside = new Set(
      nodes
        .filter((node) => node.cell === cell)
        .flatMap(next)
        .filter(isAside),
    );
    for (const node of aside) for (const to of next(node).filter(isAside)) aside.add(to);
    const ends = [...aside].flatMap(next).map((to) => to.cell);
    met.push(...ends.filter((end) => end !== cell && route.includes(end, index)));
  }
  if (met.length === 0) return "never";
  return met.every((at) => at === route.at(-1)) ? "at the goal" : "on the way";
}

/** The states that a search which stops at a goal can reach. */
function nodesBeforeGoal(problem: Problem, puzzle: Puzzle): Node[] {
  const nodes = new Set(stateGraph(problem, puzzle).starts);
  for (const node of nodes) for (const { to } of node.isGoal ? [] : node.edges) nodes.add(to);
  return [...nodes];
}
