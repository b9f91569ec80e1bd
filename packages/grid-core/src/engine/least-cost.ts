import type { Size } from "../grid.js";
import { resized } from "./column.js";
import { borrowTree, Exploration } from "./exploration.js";
import { hasBit, MAX_DIRECT_KEYS, Node } from "./lookup.js";
import { checkedAmount, withMargin } from "./numbers.js";
import type { Goal, Rules, State } from "./rules.js";
import { Key, Space } from "./space.js";

/** With fewer states, a sweep saves less than its arrays cost. */
const LEAST_SWEPT_STATES = 2 ** 13;

/** The cost that `search` would give, in less time and memory. */
export function leastCost<Field extends string = never>(
  grid: Size,
  rules: Rules<Field> & NoInfer<Goal<Field>>,
): number | null {
  let states = grid.rows * grid.cols;
  for (const name in rules.state) states *= rules.state[name];
  const isPlain = !rules.estimate && rules.maxStates === undefined;
  const isSwept = isPlain && states >= LEAST_SWEPT_STATES && states <= MAX_DIRECT_KEYS;
  return isSwept ? sweep(grid, rules) : explore(grid, rules);
}

function explore<Field extends string>(
  grid: Size,
  rules: Rules<Field> & Goal<Field>,
): number | null {
  const exploration = new Exploration<Field>(grid, rules, rules, borrowTree());
  const goal = exploration.run(Infinity);
  const cost = goal === Node.None ? null : exploration.tree.costs[goal]!;
  exploration.close();
  return cost;
}

/**
 * A breadth-first search that keeps a bit for each state, and the keys of two levels.
 * At the first move that does not cost 1, it hands over to `explore`.
 */
function sweep<Field extends string>(grid: Size, rules: Rules<Field> & Goal<Field>): number | null {
  const { size, keyOf, stateOf } = new Space(grid, rules.state);
  const maxCost = withMargin(checkedAmount("maxCost", rules.maxCost ?? Infinity));
  const seen = new Int32Array((size >> 5) + 1);
  const next = { keys: new Int32Array(rules.starts.length + 1024), count: 0 };
  const uneven: [key: number, price: number][] = [];

  const add = (key: number): void => {
    seen[key >> 5]! |= 1 << key;
    if (next.count === next.keys.length) next.keys = resized(next.keys, 4 * next.count);
    next.keys[next.count++] = key;
  };
  const addUneven = (key: number, price: number): void => {
    uneven.push([key, checkedAmount("a move's cost", price)]);
  };
  // Kept short, so that V8 inlines it into `moves` and need not allocate `to`.
  const go = (to: State<Field>, price = 1): void => {
    const key = keyOf(to);
    if (key === Key.OffGrid) return;
    if (price !== 1) addUneven(key, price);
    else if ((seen[key >> 5]! & (1 << key)) === 0) add(key);
  };

  /** Gives how many of the level's states it has expanded, or none if it has met a goal. */
  const expand = (level: Int32Array, count: number, cost: number): number => {
    let done = 0;
    while (done < count && uneven.length === 0) {
      const state = stateOf(level[done++]!);
      if (rules.goal(state)) return Node.None;
      rules.moves(state, go, cost);
    }
    return done;
  };

  /** One expanded state stands for them all. It leads to each state that waits, at its full cost. */
  const handOver = (root: number, restOfLevel: Int32Array, cost: number): number | null => {
    const nextLevel = next.keys.subarray(0, next.count);
    for (const keys of [restOfLevel, nextLevel])
      for (const key of keys) seen[key >> 5]! ^= 1 << key;
    return explore<Field>(grid, {
      state: rules.state,
      maxCost: rules.maxCost,
      starts: [stateOf(root)],
      goal: (state) => rules.goal(state),
      moves(from, go, soFar) {
        const key = keyOf(from);
        if (!hasBit(seen, key)) rules.moves(from, go, soFar);
        if (key !== root) return;
        for (const waiting of restOfLevel) go(stateOf(waiting), cost);
        for (const waiting of nextLevel) go(stateOf(waiting), cost + 1);
        for (const [waiting, price] of uneven) go(stateOf(waiting), cost + price);
      },
    });
  };

  // `explore` refuses a start that is off the grid.
  if (rules.starts.some((start) => keyOf(start) === Key.OffGrid)) return explore(grid, rules);
  rules.starts.forEach((start) => void go(start));
  for (let cost = 0, spare = new Int32Array(1024); next.count > 0 && cost <= maxCost; cost++) {
    const { keys, count } = next;
    next.keys = spare;
    next.count = 0;
    const done = expand(keys, count, cost);
    if (done === Node.None) return cost;
    if (uneven.length > 0) return handOver(keys[0]!, keys.subarray(done, count), cost);
    spare = keys;
  }
  return null;
}
