import type { Goal, Rules, Size, State } from "@gridwalk/grid-core";
import { type Answer, contains } from "@gridwalk/problem";

/**
 * How a learner's search is put together, in three words.
 * - Its queue: first in first out, a stack, a 0-1 deque, or cheapest first with ties going to the
 *   oldest or to the top left.
 * - What turns an arrival away: the mark was set when another was queued, or taken from the queue;
 *   or the arrival is not cheaper than the mark, or is dearer.
 * - When it stops: as a goal is queued, as one is taken, or never, keeping the cheapest.
 */
export type SearchStyle = `${Queue} ${Marking} ${Stop}`;
type Queue = "fifo" | "stack" | "deque" | "oldest" | "top-left";
type Marking = "queued" | "taken" | "not-cheaper" | "dearer";
type Stop = "queued" | "taken" | "never";

/** Which of its cell's marks a state uses, from 0; undefined if the state is never marked. */
export type MarkOf<Field extends string> = (state: State<Field>) => number | undefined;

interface Arrival<Field extends string> {
  readonly state: State<Field>;
  readonly cost: number;
  readonly cell: number;
  /** Negative for none. */
  readonly mark: number;
}

/** Some faulty searches never end. One that has queued this many states gives what it has. */
const MOST_ARRIVALS = 500_000;

/** The answer that a search of this style gives. It tries moves in the order of the rules. */
export function faultySearch<Field extends string>(
  size: Size,
  rules: Rules<Field> & Goal<Field>,
  style: SearchStyle,
  markOf: MarkOf<Field>,
): Answer {
  const [discipline, marking, stop] = style.split(" ") as [Queue, Marking, Stop];
  const fields = Object.entries<number>(rules.state ?? {}) as [Field, number][];
  const perCell = fields.reduce((product, [, range]) => product * range, 1);
  const maxCost = rules.maxCost ?? Infinity;
  /** The cost at which each mark was set. */
  const marks = new Map<number, number>();
  /** The cost at which each whole state was last queued. */
  const queued = new Map<number, number>();
  const queue: Arrival<Field>[] = [];
  let from: Arrival<Field> | undefined;
  let best = Infinity;
  let lastMark = -1;
  let admitted = true;
  let arrivals = 0;

  const admit = (mark: number, cost: number): boolean => {
    const held = marks.get(mark);
    if (marking === "taken") return held === undefined;
    const cheapEnough = marking === "dearer" ? cost <= held! : cost < held!;
    if (held !== undefined && (marking === "queued" || !cheapEnough)) return false;
    marks.set(mark, cost);
    return true;
  };

  const go = (state: State<Field>, price = 1): void => {
    const cost = (from?.cost ?? 0) + price;
    if (!contains(size, state) || cost > maxCost) return;
    const cell = state.row * size.cols + state.col;
    const own = markOf(state);
    const mark = own === undefined ? -1 : cell * perCell + own;
    if (stop !== "taken" && rules.goal(state) && (stop === "never" || best === Infinity)) {
      best = Math.min(best, cost);
    }
    // Moves in a row that share a mark are one arrival that branches, and are judged once.
    if (mark !== lastMark) admitted = mark < 0 || admit(mark, cost);
    lastMark = mark;
    if (!admitted) return;
    if (marking === "dearer") {
      // An exact repeat changes no answer, and would make the search exponential.
      const exact = fields.reduce((sum, [field, range]) => sum * range + state[field], cell);
      if (queued.get(exact) === cost) return;
      queued.set(exact, cost);
    }
    arrivals++;
    enqueue(queue, discipline, { state, cost, cell, mark }, from !== undefined && price === 0);
  };

  for (const start of rules.starts) go(start, 0);
  while (queue.length > 0 && arrivals < MOST_ARRIVALS && (stop === "never" || best === Infinity)) {
    from = discipline === "stack" ? queue.pop()! : queue.shift()!;
    if (stop === "taken" && rules.goal(from.state)) return from.cost;
    if (marking === "taken" && from.mark >= 0) {
      if (marks.has(from.mark) && !rules.starts.includes(from.state)) continue;
      marks.set(from.mark, from.cost);
    }
    lastMark = -1;
    rules.moves(from.state, go);
  }
  return best === Infinity ? null : best;
}

function enqueue<Field extends string>(
  queue: Arrival<Field>[],
  discipline: Queue,
  arrival: Arrival<Field>,
  free: boolean,
): void {
  let at = discipline === "deque" && free ? 0 : queue.length;
  while (at > 0 && (discipline === "oldest" || discipline === "top-left")) {
    const other = queue[at - 1]!;
    const tie = discipline === "top-left" ? arrival.cell - other.cell : 0;
    if ((arrival.cost - other.cost || tie) >= 0) break;
    at--;
  }
  if (at === queue.length) queue.push(arrival);
  else queue.splice(at, 0, arrival);
}
