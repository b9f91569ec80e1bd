import { inTurn, removals, shrink, withWalls } from "@gridwalk/cases";
import { graphOf } from "@gridwalk/faults";
import { cellAt, type Node, type Problem, type Puzzle, sameAnswer } from "@gridwalk/problem";
import { bestRoutesOf } from "../best-routes.js";
import { type Context, type Finding, isSmall } from "../experiment.js";
import { type LoneRoute, loneRoute } from "../lone-route.js";
import { hasClearRoute } from "../meetings.js";
import { clearRoutes, LONE_ROUTES } from "../refute.js";
import { foundShortCut, isTooLow, type Response, rightCount } from "../runs.js";
import { say } from "../words/phrase.js";

/** Walls off all but the best route. If that passes, puts back the fewest cells that make it fail. */
export async function walledOff(context: Context, failure: Response): Promise<Finding | undefined> {
  const { problem, runs, pool } = context;
  const lone = loneRoute(problem, failure);
  const alone = lone?.walled.length ? await runs.askOne(lone) : undefined;
  if (!lone || !alone?.isRight) return undefined;
  const { open, shown } = await fewestCells(context, failure, lone);
  const fact = say("passesWalledOff", alone.verdict, open.length);
  const highlighted = open.map((at) => cellAt(shown.puzzle, at));
  const finding: Finding = {
    strength: "tendency",
    opening: fact,
    evidence: [],
    highlighted,
    counterexample: shown.trial,
  };
  if (
    isSmall(shown) &&
    graphOf(problem, shown.puzzle).starts.some(({ cell }) => open.includes(cell))
  )
    return { ...finding, hint: say("anotherStart") };
  if (foundShortCut(shown)) return { ...finding, hint: say("forbiddenWay") };
  const rejoins = isSmall(shown) ? whereItRejoins(problem, shown.puzzle, lone, open) : "on the way";
  if (rejoins === "at the goal") return { ...finding, hint: say("meetsAtGoal") };
  // A hazard may come over cells that no route uses, and a dead end explains no answer that is too low.
  const isIdle = rejoins === "never" && !problem.rules(shown.puzzle).hazard && !isTooLow(shown);
  if (isIdle && hasClearRoute(problem, shown)) return { ...finding, hint: say("deadEnd") };

  const right = rightCount(await runs.ask(clearRoutes(context)));
  const isNamed =
    shown.verdict === "WA" &&
    right.whole === LONE_ROUTES &&
    right.part === right.whole &&
    !runs.results.some((each) => foundShortCut(each) && each.answer !== null);
  if (!isNamed) return finding;
  const fault = pool.faults.find(({ id }) => id === "route-shut-out");
  return { ...finding, strength: "split", evidence: [say("rightOnLoneRoutes", right)], fault };
}

/** Cells that are open beside the lone route, and the run that failed with them. */
interface Opened {
  readonly open: readonly number[];
  readonly shown: Response;
}

function fewestCells(
  { problem, runs }: Context,
  failure: Response,
  lone: LoneRoute,
): Promise<Opened> {
  const keep = async (open: readonly number[]): Promise<Opened | undefined> => {
    const walls = lone.walled.filter((at) => !open.includes(at));
    const made = problem.legalCase(withWalls(problem.layout, failure.puzzle, walls));
    const shown = made && sameAnswer(made.answer, failure.answer) && (await runs.askOne(made));
    return shown && !shown.isRight && shown.verdict === failure.verdict
      ? { open, shown }
      : undefined;
  };
  return shrink<Opened, number[]>(
    [{ open: lone.walled, shown: failure }],
    ({ open }) => removals(open),
    inTurn(keep),
  );
}

/** Where a way over these cells comes back to the route: further on, or in a new state. */
function whereItRejoins(
  problem: Problem,
  puzzle: Puzzle,
  lone: LoneRoute,
  cells: readonly number[],
): "on the way" | "at the goal" | "never" {
  const { route } = lone;
  const [{ nodes, next }, fewer] = [beforeGoal(problem, puzzle), beforeGoal(problem, lone.puzzle)];
  const isAside = ({ cell }: Node): boolean => cells.includes(cell);
  const on = (all: readonly Node[], at: number): Node[] => all.filter(({ cell }) => cell === at);
  const met = route.filter((at) => on(nodes, at).length > on(fewer.nodes, at).length);
  for (const [index, cell] of route.slice(0, -1).entries()) {
    const aside = new Set(on(nodes, cell).flatMap(next).filter(isAside));
    for (const node of aside) for (const to of next(node).filter(isAside)) aside.add(to);
    const ends = [...aside].flatMap(next).map((to) => to.cell);
    met.push(...ends.filter((end) => end !== cell && route.includes(end, index)));
  }
  if (met.length === 0) return "never";
  return met.every((at) => at === route.at(-1)) ? "at the goal" : "on the way";
}

/** The states that a search which stops at a goal can reach, and those that each leads to. */
function beforeGoal(problem: Problem, puzzle: Puzzle): { nodes: Node[]; next(node: Node): Node[] } {
  const graph = graphOf(problem, puzzle);
  const { costs } = bestRoutesOf(graph);
  const next = (node: Node): Node[] =>
    graph.movesFrom(node).flatMap(({ to }) => (costs.has(to) ? to : []));
  const nodes = new Set(graph.starts);
  for (const node of nodes) for (const to of node.isGoal ? [] : next(node)) nodes.add(to);
  return { nodes: [...nodes], next };
}
