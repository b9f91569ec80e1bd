// mirror and laser, with a choice of bug.
import { CountedQueue, findAll, STEPS } from "./program.js";

function house(grid, order) {
  const isMirror = grid.some((line) => line.includes("#"));
  const doors = findAll(grid, isMirror ? "#" : "C");
  const [start, goal] = order[0] < order[1] ? doors : doors.toReversed();
  return {
    start,
    isGoal: (row, col) => row === goal[0] && col === goal[1],
    isOpen: (row, col) => (grid[row]?.[col] ?? "*") !== "*",
    canTurn: (row, col) => grid[row][col] === (isMirror ? "!" : "."),
  };
}

export function beam(input, bug) {
  if (bug === "a beam stops at a marked spot") return byRays(input);
  if (bug.includes("without sifting")) return byBrokenHeap(input, bug.endsWith("to the end"));
  const { grid, order } = input;
  const { start, isGoal, isOpen, canTurn } = house(grid, order);
  const onBorder = ([row, col]) => row % (grid.length - 1) === 0 || col % (grid.length - 1) === 0;
  if (bug === "doors are sought on the border only" && !findAll(grid, "#").every(onBorder))
    return null;
  const infinity = { "9 is infinity": 9, "500 is infinity": 500 }[bug] ?? Infinity;
  const perCell = bug === "one cost for a cell" || bug === "a cell's ties are queued again";
  const keepsTies = bug === "every tie is queued again" || bug === "a cell's ties are queued again";
  const isPlain = bug === "a plain queue, and the first arrival" || bug === "one cost for a cell";
  const costs = new Map();
  const queue = new CountedQueue();
  for (const heading of order) queue.push(...start, heading, 0);
  let best = infinity;
  for (const [row, col, heading, cost] of queue) {
    if (isGoal(row, col)) {
      if (bug === "a plain queue, and the first arrival") return cost;
      best = Math.min(best, cost);
      continue;
    }
    for (const to of order) {
      if (to === (heading ^ 2) || (to !== heading && !canTurn(row, col))) continue;
      const [r, c] = [row + STEPS[to][0], col + STEPS[to][1]];
      const price = cost + Number(to !== heading);
      if (!isOpen(r, c)) continue;
      if (bug === "touching doors are missed" && isGoal(r, c) && `${[row, col]}` === `${start}`)
        continue;
      const axis = bug === "the wrong axes" ? to >> 1 : to;
      const byCount = bug === "marks hold the count but no heading";
      const mark = (r * 100 + c) * 10_000 + (byCount ? price : perCell ? 0 : axis);
      const held = costs.get(mark) ?? infinity;
      if (price > held || (price === held && !keepsTies) || (byCount && price > best)) continue;
      costs.set(mark, price);
      // This one queues the mirrors that the cell held before, where it has stored one more.
      const queued =
        bug === "one cost is stored and another queued" && held < infinity ? held : price;
      if (isPlain || to !== heading || bug === "one cost is stored and another queued")
        queue.push(r, c, to, queued);
      else queue.pushFront(r, c, to, queued);
    }
  }
  return best === Infinity ? null : best;
}

function byRays({ grid, order }) {
  const { start, isGoal, isOpen, canTurn } = house(grid, order);
  const seen = new Set();
  const queue = new CountedQueue();
  queue.push(...start, 0);
  for (const [row, col, cost] of queue) {
    for (const [down, right] of order.map((heading) => STEPS[heading])) {
      for (let r = row + down, c = col + right; isOpen(r, c); r += down, c += right) {
        if (isGoal(r, c)) return cost;
        if (!canTurn(r, c)) continue;
        if (seen.has(r * 100 + c)) break;
        seen.add(r * 100 + c);
        queue.push(r, c, cost + 1);
      }
    }
  }
  return null;
}

/**
 * Python's heappop on tuples, after `append` where `heappush` was meant. A search that runs to the
 * end goes wrong more seldom: only where it has closed a state too soon.
 */
function byBrokenHeap({ grid, order }, runsToEnd) {
  const { start, isGoal, isOpen, canTurn } = house(grid, order);
  const less = (a, b) => (a[0] - b[0] || a[1] - b[1] || a[2] - b[2] || a[3] - b[3]) < 0;
  const heap = order.map((_, index) => [0, ...start, index]);
  const pop = () => {
    const [first, last] = [heap[0], heap.pop()];
    if (heap.length === 0) return last;
    let at = 0;
    for (let child = 1; child < heap.length; at = child, child = 2 * at + 1) {
      if (child + 1 < heap.length && !less(heap[child], heap[child + 1])) child++;
      heap[at] = heap[child];
    }
    for (; at > 0 && less(last, heap[(at - 1) >> 1]); at = (at - 1) >> 1)
      heap[at] = heap[(at - 1) >> 1];
    heap[at] = last;
    return first;
  };
  const [costs, closed] = [new Map(), new Set()];
  let best = null;
  while (heap.length > 0) {
    const [cost, row, col, index] = pop();
    if (isGoal(row, col)) best = Math.min(best ?? cost, cost);
    if (best !== null && !runsToEnd) break;
    if (runsToEnd && closed.size === closed.add(`${row} ${col} ${index}`).size) continue;
    const heading = order[index];
    const [r, c] = [row + STEPS[heading][0], col + STEPS[heading][1]];
    if (!isOpen(r, c)) continue;
    for (const to of canTurn(r, c) ? [heading, (heading + 1) % 4, (heading + 3) % 4] : [heading]) {
      const [price, mark] = [cost + Number(to !== heading), (r * 100 + c) * 4 + to];
      if (costs.get(mark) <= price) continue;
      costs.set(mark, price);
      heap.push([price, r, c, order.indexOf(to)]);
    }
  }
  return best;
}
