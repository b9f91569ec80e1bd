// A search with faulty marks loses a route only where a rival gets to one of its cells in time to
// set the mark. This file finds those places from the rules alone, whatever the order of moves.
import type { Case, Problem, Puzzle } from "@gridwalk/problem";
import { exceeds, type Node, type StateGraph, stateGraph } from "./state-graph.js";

/** A rival that is dearer, but takes no more steps, so that a plain queue lets it in first. */
export const DEARER = "(dearer)";
/** A rival that is no dearer, and differs in more than one field. */
const SEVERAL_FIELDS = "(several)";

export interface Threat {
  /** The field in which a rival that is no dearer differs from the route, or DEARER. */
  readonly kind: string;
  /** Whether the rival is strictly ahead, so that the order of moves cannot save the route. */
  readonly isSure: boolean;
  /** The rival's last step. */
  readonly rival: Step;
}

export function ofKind(kind: string): (threat: Threat) => boolean {
  return (threat) => threat.kind === kind;
}

/** A move to another cell, together with the turns or waits that it needs first. */
interface Step {
  /** Undefined for a start. */
  readonly from: Node | undefined;
  readonly to: Node;
  readonly price: number;
}

/** The first arrivals at a node, by some order of the queue. */
interface Arrival {
  steps: number;
  cost: number;
  by: Step;
}

/** The threats to the best routes of one puzzle. */
export class Threats {
  readonly #graph: StateGraph;
  readonly #starts: Step[];
  readonly #stepsFrom = new Map<Node, Step[]>();
  /** The nodes at which a best route makes its last step. */
  readonly #ends = new Set<Node>();
  /** The steps of the best routes, with the threats to each. */
  readonly #threats = new Map<Step, Threat[]>();
  readonly #cheapest: Map<Node, Arrival>;
  readonly #soonest: Map<Node, Arrival>;

  constructor(graph: StateGraph) {
    this.#graph = graph;
    this.#starts = graph.starts.map((to) => ({ from: undefined, to, price: 0 }));
    this.#cheapest = this.#arrivals((a, b) => costOrder(a, b) || a.steps - b.steps);
    this.#soonest = this.#arrivals((a, b) => a.steps - b.steps || costOrder(b, a));
    const steps = [this.#starts, ...this.#stepsFrom.values()].flat();
    const best = this.#stepsOfBestRoutes(steps);
    const onBest = new Set(best.map(({ to }) => to));
    const into = new Map<number, Step[]>(best.map(({ to }) => [to.cell, []]));
    for (const step of steps) into.get(step.to.cell)?.push(step);
    for (const step of best) {
      const rivals = into.get(step.to.cell)!.filter(({ from }) => step.from && from !== step.from);
      const threats = rivals.flatMap((rival) => this.#threatsOf(rival, step, onBest));
      this.#threats.set(step, threats);
    }
  }

  /** Whether every best route meets a threat that counts. */
  blocks(counts: (threat: Threat) => boolean): boolean {
    const isSafe = (step: Step): boolean => this.#threats.get(step)?.some(counts) === false;
    const reached = new Set(this.#starts.filter(isSafe).map(({ to }) => to));
    for (const node of reached) {
      if (this.#ends.has(node)) return false;
      for (const step of this.#stepsFrom.get(node)!) if (isSafe(step)) reached.add(step.to);
    }
    return true;
  }

  /** Whether the steps cost different amounts. */
  get isWeighted(): boolean {
    return new Set([...this.#stepsFrom.values()].flat().map(({ price }) => price)).size > 1;
  }

  get kinds(): string[] {
    const kinds = new Set([...this.#threats.values()].flat().map(({ kind }) => kind));
    return [...kinds].filter((kind) => kind !== SEVERAL_FIELDS);
  }

  /** The cells of one rival of this kind, from the start to where it meets the route. */
  rivalCells(kind: string): number[] {
    const threats = [...this.#threats.values()].flat().filter((each) => each.kind === kind);
    const arrivals = kind === DEARER ? this.#soonest : this.#cheapest;
    const cells: number[] = [];
    // A dearer rival that is not sure may take more steps than the route.
    const tied = kind === DEARER ? undefined : threats[0];
    let step = (threats.find(({ isSure }) => isSure) ?? tied)?.rival;
    for (; step; step = step.from && arrivals.get(step.from)!.by) cells.unshift(step.to.cell);
    return cells;
  }

  #threatsOf(rival: Step, step: Step, onBest: ReadonlySet<Node>): Threat[] {
    const threats: Threat[] = [];
    const own = this.#cheapest.get(step.to)!;
    const cheapest = after(this.#cheapest, rival);
    const soonest = after(this.#soonest, rival);
    // To lose a tie to a state that is on a best route itself does no harm.
    const isHarmless = onBest.has(rival.to) && !exceeds(own.cost, cheapest.cost);
    if (rival.to !== step.to && !exceeds(cheapest.cost, own.cost) && !isHarmless) {
      const kind = fieldThatDiffers(this.#graph, rival.to, step.to);
      threats.push({ kind, isSure: exceeds(own.cost, cheapest.cost), rival });
    }
    // Even a queue in order of cost lets a dearer arrival in first, if its last step is dearer.
    const leavesAsEarly =
      rival.to === step.to &&
      exceeds(cheapest.cost, own.cost) &&
      !exceeds(cheapest.cost - rival.price, own.cost - step.price);
    if (leavesAsEarly || (soonest.steps <= own.steps && exceeds(soonest.cost, own.cost))) {
      const isSure = soonest.steps < own.steps && exceeds(soonest.cost, own.cost);
      threats.push({ kind: DEARER, isSure, rival });
    }
    return threats;
  }

  /** The arrival at each node that comes first in this order. */
  #arrivals(order: (a: Arrival, b: Arrival) => number): Map<Node, Arrival> {
    const arrivals = new Map<Node, Arrival>();
    const waiting = new Set<Node>();
    const take = (step: Step): void => {
      const [arrival, held] = [after(arrivals, step), arrivals.get(step.to)];
      if (held && order(arrival, held) >= 0) return;
      arrivals.set(step.to, arrival);
      waiting.add(step.to);
    };
    this.#starts.forEach(take);
    for (const node of waiting) {
      waiting.delete(node);
      if (!this.#stepsFrom.has(node)) this.#stepsFrom.set(node, stepsFrom(node));
      this.#stepsFrom.get(node)!.forEach(take);
    }
    return arrivals;
  }

  #stepsOfBestRoutes(steps: readonly Step[]): Step[] {
    for (const [node, { cost }] of this.#cheapest) {
      const finishes = ([end, price]: [Node, number]): boolean =>
        end.isGoal && !exceeds(cost + price, this.#graph.answer);
      if ([...onTheSpot(node)].some(finishes)) this.#ends.add(node);
    }
    const into = new Map<Node, Step[]>();
    for (const step of steps) {
      const [arrival, best] = [after(this.#cheapest, step), this.#cheapest.get(step.to)!];
      if (exceeds(arrival.cost, best.cost) || arrival.steps > best.steps) continue;
      into.set(step.to, [...(into.get(step.to) ?? []), step]);
    }
    const nodes = new Set(this.#ends);
    for (const node of nodes) for (const { from } of into.get(node) ?? []) from && nodes.add(from);
    return [...nodes].flatMap((node) => into.get(node) ?? []);
  }
}

function costOrder(a: Arrival, b: Arrival): number {
  return Number(exceeds(a.cost, b.cost)) - Number(exceeds(b.cost, a.cost));
}

function after(arrivals: ReadonlyMap<Node, Arrival>, by: Step): Arrival {
  const before = by.from && arrivals.get(by.from)!;
  return { steps: before ? before.steps + 1 : 0, cost: (before?.cost ?? 0) + by.price, by };
}

/** The states that turning or waiting leads to, and what each costs, cheapest first. */
function onTheSpot(node: Node): Map<Node, number> {
  const prices = new Map([[node, 0]]);
  for (const [from, paid] of prices) {
    for (const { to, price } of from.edges) {
      if (to.cell === node.cell && !prices.has(to)) prices.set(to, paid + price);
    }
  }
  return prices;
}

/** As most programs have it, a step turns or waits only as much as it must to get to its cell. */
function stepsFrom(from: Node): Step[] {
  const steps: Step[] = [];
  for (const [turned, paid] of onTheSpot(from)) {
    const taken = new Set([from.cell, ...steps.map(({ to }) => to.cell)]);
    for (const { to, price } of turned.edges) {
      if (!taken.has(to.cell)) steps.push({ from, to, price: paid + price });
    }
  }
  return steps;
}

/** The row and column of a second piece, such as `blueRow` and `blueCol`, count as one field. */
export function pieceOf(field: string): string {
  return field.replace(/(?<=.)(Row|Col)$/, "");
}

function fieldThatDiffers({ fields }: StateGraph, a: Node, b: Node): string {
  const names = Object.keys(fields).filter((name) => a.state[name] !== b.state[name]);
  const pieces = new Set(names.map(pieceOf));
  return pieces.size === 1 ? [...pieces][0]! : SEVERAL_FIELDS;
}

/** The threats to a puzzle's best routes, from each end that a program may start at. */
export function threatsTo(problem: Problem, puzzle: Puzzle): Threats[] {
  const known = KNOWN.get(puzzle);
  if (known) return known;
  const found = waysRound(puzzle).map((way) => new Threats(stateGraph(problem, way)));
  KNOWN.set(puzzle, found);
  return found;
}

const KNOWN = new WeakMap<Puzzle, Threats[]>();

/** Where the two ends look alike, a program may search from either. */
export function waysRound(puzzle: Puzzle): Puzzle[] {
  const [first, second, ...rest] = puzzle.places;
  const isReversible = second && rest.length === 0 && first!.name === second.name;
  return isReversible ? [puzzle, { ...puzzle, places: [second, first!] }] : [puzzle];
}

/** Whether the case has a best route that no fault in the marks can lose. */
export function isSafe(problem: Problem, { puzzle, answer }: Case): boolean {
  return answer !== null && threatsTo(problem, puzzle).every((each) => !each.blocks(() => true));
}
