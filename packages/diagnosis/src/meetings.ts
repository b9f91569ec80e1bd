// A faulty visited array loses a route only where another route gets to one of its cells in time to
// set the flag. This file finds those meetings from the rules alone, whatever the order of moves.
import { fromEachEnd, graphOf, isOnTheSpot, withTurnsFolded } from "@gridwalk/faults";
import {
  type Case,
  exceeds,
  type Fields,
  fieldsOf,
  fieldsOfPart,
  type Graph,
  type Node,
  type Problem,
  type Puzzle,
  remembered,
  type State,
} from "@gridwalk/problem";
import { bestRoutesOf } from "./best-routes.js";

/** The other route is dearer, but takes no more steps, so that a plain queue lets it in first. */
export const DEARER = "(dearer)";
/** The other route is no dearer, and differs in more than one part of the state. */
const SEVERAL_PARTS = "(several)";

export interface Meeting {
  /** The part of the state in which another route that is no dearer differs, or DEARER. */
  readonly kind: string;
  /** Whether the other route is strictly ahead, so that the order of moves cannot save the best. */
  readonly isSure: boolean;
  /** The other route's last step. */
  readonly other: Hop;
}

/** How a route gets to a cell. */
export interface Entrance {
  readonly state: State;
  readonly steps: number;
  readonly cost: number;
}

/** A meeting, with both routes as they arrive. */
export interface Clash {
  readonly other: Entrance;
  readonly best: Entrance;
  /** The cells of the other route, from its start to the meeting. */
  readonly cells: readonly number[];
}

/** A move to another cell, together with the turns or waits that it needs first. A start has no `from`. */
interface Hop {
  readonly from: Node | undefined;
  readonly to: Node;
  readonly cost: number;
}

/** The way to a node that comes first, by some order of the queue. */
interface Approach {
  readonly steps: number;
  readonly cost: number;
  readonly last: Hop;
}

/** Where other routes meet the best routes of one puzzle. */
export class Meetings {
  readonly #fields: Fields;
  readonly #starts: Hop[];
  readonly #stepsFrom: (node: Node) => readonly Hop[];
  /** The nodes at which a best route makes its last step. */
  readonly #ends: ReadonlySet<Node>;
  /** The steps of the best routes, with the meetings at the end of each. */
  readonly #meetings = new Map<Hop, Meeting[]>();
  readonly #cheapest: Map<Node, Approach>;
  readonly #soonest: Map<Node, Approach>;

  constructor(problem: Problem, puzzle: Puzzle) {
    const graph: Graph = withTurnsFolded(graphOf(problem, puzzle));
    const { costs, isEnd } = bestRoutesOf(graphOf(problem, puzzle));
    this.#fields = fieldsOf(problem, problem.rules(puzzle).state);
    this.#starts = graph.starts.map((to) => ({ from: undefined, to, cost: 0 }));
    this.#stepsFrom = remembered((node: Node) =>
      graph.movesFrom(node).filter((move) => !isOnTheSpot(move) && costs.has(move.to)),
    );
    this.#cheapest = this.#ways((a, b) => costOrder(a, b) || a.steps - b.steps);
    this.#soonest = this.#ways((a, b) => a.steps - b.steps || costOrder(b, a));
    const finishes = ([node, { cost }]: [Node, Approach]): boolean =>
      isEnd(node, cost) ||
      graph.movesFrom(node).some((move) => isOnTheSpot(move) && isEnd(move.to, cost + move.cost));
    this.#ends = new Set([...this.#cheapest].filter(finishes).map(([node]) => node));

    const steps = this.#steps;
    const best = this.#stepsOfBestRoutes(steps);
    const onBest = new Set(best.map(({ to }) => to));
    const into = new Map<number, Hop[]>(best.map(({ to }) => [to.cell, []]));
    for (const step of steps) into.get(step.to.cell)?.push(step);
    for (const step of best) {
      const others = into.get(step.to.cell)!.filter(({ from }) => step.from && from !== step.from);
      this.#meetings.set(
        step,
        others.flatMap((other) => this.#meetingsOf(other, step, onBest)),
      );
    }
  }

  /** Whether every best route has a meeting of a kind that `counts`. */
  blocks(counts: (kind: string) => boolean): boolean {
    const isClear = (step: Hop): boolean =>
      this.#meetings.get(step)?.some(({ kind }) => counts(kind)) === false;
    const reached = new Set(this.#starts.filter(isClear).map(({ to }) => to));
    for (const node of reached) {
      if (this.#ends.has(node)) return false;
      for (const step of this.#stepsFrom(node)) if (isClear(step)) reached.add(step.to);
    }
    return true;
  }

  /** The kinds of meeting that no best route gets round. */
  get kinds(): string[] {
    const kinds = new Set([...this.#meetings.values()].flat().map(({ kind }) => kind));
    return [...kinds].filter(
      (kind) => kind !== SEVERAL_PARTS && this.blocks((each) => each === kind),
    );
  }

  get hasEqualSteps(): boolean {
    return new Set(this.#steps.flatMap(({ from, cost }) => (from ? cost : []))).size <= 1;
  }

  /** The meetings of this kind. Those in which the other route is surely ahead come first. */
  *clashes(kind: string): Generator<Clash> {
    const ways = kind === DEARER ? this.#soonest : this.#cheapest;
    for (const sure of [true, false]) {
      for (const [{ to }, meetings] of this.#meetings) {
        for (const { other } of meetings.filter((m) => m.kind === kind && m.isSure === sure)) {
          const best = { ...this.#cheapest.get(to)!, state: to.state };
          // The dearer way is the one of fewest steps, or else the cheapest with that last step.
          const by = [ways, this.#cheapest].find(
            (each) => kind !== DEARER || exceeds(after(each, other).cost, best.cost),
          )!;
          const cells: number[] = [];
          for (let step: Hop | undefined = other; step; step = step.from && by.get(step.from)!.last)
            cells.unshift(step.to.cell);
          yield { other: { ...after(by, other), state: other.to.state }, best, cells };
        }
      }
    }
  }

  get #steps(): Hop[] {
    return [...this.#starts, ...[...this.#cheapest.keys()].flatMap(this.#stepsFrom)];
  }

  #meetingsOf(other: Hop, step: Hop, onBest: ReadonlySet<Node>): Meeting[] {
    const meetings: Meeting[] = [];
    const own = this.#cheapest.get(step.to)!;
    const cheapest = after(this.#cheapest, other);
    const soonest = after(this.#soonest, other);
    const isAhead = exceeds(own.cost, cheapest.cost);
    // To lose a tie to a state that is on a best route itself does no harm.
    if (
      other.to !== step.to &&
      !exceeds(cheapest.cost, own.cost) &&
      (isAhead || !onBest.has(other.to))
    ) {
      meetings.push({ kind: this.#partThatDiffers(other.to, step.to), isSure: isAhead, other });
    }
    // Even a queue in order of cost lets a dearer arrival in first, if its last step is dearer.
    const leavesAsEarly =
      other.to === step.to &&
      exceeds(cheapest.cost, own.cost) &&
      !exceeds(cheapest.cost - other.cost, own.cost - step.cost);
    const isDearer = exceeds(soonest.cost, own.cost);
    if (leavesAsEarly || (soonest.steps <= own.steps && isDearer)) {
      meetings.push({ kind: DEARER, isSure: soonest.steps < own.steps && isDearer, other });
    }
    return meetings;
  }

  #partThatDiffers({ state: a }: Node, { state: b }: Node): string {
    const differs = (part: string): boolean =>
      fieldsOfPart(this.#fields, part).some(({ name }) => a[name] !== b[name]);
    const parts = this.#fields.parts.filter(differs);
    return parts.length === 1 ? parts[0]! : SEVERAL_PARTS;
  }

  #ways(order: (a: Approach, b: Approach) => number): Map<Node, Approach> {
    const ways = new Map<Node, Approach>();
    const waiting = new Set<Node>();
    const take = (step: Hop): void => {
      const [way, held] = [after(ways, step), ways.get(step.to)];
      if (held && order(way, held) >= 0) return;
      ways.set(step.to, way);
      waiting.add(step.to);
    };
    this.#starts.forEach(take);
    for (const node of waiting) {
      waiting.delete(node);
      this.#stepsFrom(node).forEach(take);
    }
    return ways;
  }

  #stepsOfBestRoutes(steps: readonly Hop[]): Hop[] {
    const into = new Map<Node, Hop[]>();
    for (const step of steps) {
      const [way, best] = [after(this.#cheapest, step), this.#cheapest.get(step.to)!];
      if (exceeds(way.cost, best.cost) || way.steps > best.steps) continue;
      into.set(step.to, [...(into.get(step.to) ?? []), step]);
    }
    const nodes = new Set(this.#ends);
    for (const node of nodes) for (const { from } of into.get(node) ?? []) from && nodes.add(from);
    return [...nodes].flatMap((node) => into.get(node) ?? []);
  }
}

function costOrder(a: Approach, b: Approach): number {
  return Number(exceeds(a.cost, b.cost)) - Number(exceeds(b.cost, a.cost));
}

function after(ways: ReadonlyMap<Node, Approach>, last: Hop): Approach {
  const before = last.from && ways.get(last.from)!;
  return { steps: before ? before.steps + 1 : 0, cost: (before?.cost ?? 0) + last.cost, last };
}

const meetingsFor = remembered((problem: Problem) =>
  remembered((puzzle: Puzzle) =>
    fromEachEnd(problem, puzzle).map((way) => new Meetings(problem, way)),
  ),
);

/** A puzzle's meetings, from each end that a program may start at. */
export function meetingsIn(problem: Problem, puzzle: Puzzle): Meetings[] {
  return meetingsFor(problem)(puzzle);
}

/** The meetings from an end at which every best route has one of this kind. */
export function meetingsOfKind(
  problem: Problem,
  puzzle: Puzzle,
  kind: string,
): Meetings | undefined {
  return meetingsIn(problem, puzzle).find((each) => each.blocks((other) => other === kind));
}

/** Whether the case has a best route that no fault in the visited array or the queue can lose. */
export function hasClearRoute(problem: Problem, { puzzle, answer }: Case): boolean {
  return answer !== null && meetingsIn(problem, puzzle).every((each) => !each.blocks(() => true));
}
