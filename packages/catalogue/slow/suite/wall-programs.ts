// one-wall, k-walls, patrol and monkey, each with a choice of bug.
import { CountedQueue, neighbours, STEPS } from "./program.js";

const isLast = (grid, row, col) => row === grid.length - 1 && col === grid[0].length - 1;

export function walls({ grid, numbers: { k = 1 }, order }, bug) {
  const seen = new Uint8Array(grid.length * grid[0].length * (k + 1));
  const at = (row, col, broken) =>
    (row * grid[0].length + col) * (k + 1) + (bug === "one mark for a cell" ? 0 : broken);
  const queue = new CountedQueue();
  queue.push(0, 0, 0, 0, -1);
  seen[0] = 1;
  for (const [row, col, broken, cost, came] of queue) {
    if (isLast(grid, row, col)) return cost;
    const straightOnly = bug === "no turn inside the broken wall" && grid[row][col] === "1";
    for (const [r, c, heading] of neighbours(grid, row, col, order)) {
      const next = broken + Number(grid[r][c]);
      if (next > k || (straightOnly && heading !== came)) continue;
      if (seen[at(r, c, bug === "the mark is read at the old count" ? broken : next)]) continue;
      seen[at(r, c, next)] = Number(bug !== "no turn inside the broken wall" || grid[r][c] === "0");
      queue.push(r, c, next, cost + 1, heading);
    }
  }
  return null;
}

export function patrol({ grid, numbers: { k }, order }, bug) {
  const perCell = bug === "the first arrival is final" || bug === "only ties are kept";
  const isLate = bug === "duplicates in the queue";
  const [costs, queued] = [new Map(), new Set()];
  const at = (row, col, run) => (row * 20 + col) * 21 + (perCell ? 0 : run);
  const queue = new CountedQueue();
  queue.push(0, 0, 0, 0);
  for (const [row, col, run, cost] of queue) {
    if (isLast(grid, row, col)) return cost;
    if (isLate) costs.set(at(row, col, run), cost);
    for (const [r, c] of neighbours(grid, row, col, order)) {
      const next = grid[r][c] === "1" ? run + 1 : 0;
      const held = costs.get(at(r, c, next));
      const isTie = bug === "only ties are kept" && held === cost + 1;
      if (next > k || (held !== undefined && !isTie)) continue;
      if (isTie && queued.has(`${r} ${c} ${next}`)) continue;
      if (perCell) queued.add(`${r} ${c} ${next}`);
      if (!isLate) costs.set(at(r, c, next), cost + 1);
      queue.push(r, c, next, cost + 1);
    }
  }
  return null;
}

export function monkey({ grid, numbers: { k }, order }, bug) {
  const cols = grid[0].length;
  const isLate = bug === "marks are set on leaving the queue";
  const seen = new Uint8Array(grid.length * cols * (k + 1));
  const jumpsAt = new Uint8Array(grid.length * cols);
  const moves = order.map((heading) => [...STEPS[heading], 0]);
  for (const [down, right] of order.map((heading) => STEPS[heading])) {
    moves.push([2 * down + right, 2 * right + down, 1], [2 * down - right, 2 * right - down, 1]);
  }
  if (bug === "one jump is missing") moves.splice(4 + 2 * order[1] + (order[0] & 1), 1);
  if (bug === "-1 for a single cell" && isLast(grid, 0, 0)) return null;
  const queue = new CountedQueue();
  queue.push(0, 0, 0, 0);
  for (const [row, col, own, cost] of queue) {
    if (isLast(grid, row, col)) return cost;
    if (bug === "no move when k is 0" && k === 0) break;
    const jumps = bug === "the jumps are kept for the cell" ? jumpsAt[row * cols + col] : own;
    if (isLate) seen[(row * cols + col) * (k + 1) + jumps] = 1;
    for (const [down, right, jump] of moves) {
      const [r, c, next] = [row + down, col + right, jumps + jump];
      if (next > k || grid[r]?.[c] !== "0" || seen[(r * cols + c) * (k + 1) + next]) continue;
      if (!isLate) seen[(r * cols + c) * (k + 1) + next] = 1;
      jumpsAt[r * cols + c] = next;
      queue.push(r, c, next, cost + 1);
    }
  }
  return null;
}
