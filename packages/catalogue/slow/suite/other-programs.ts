// swim, monocycle, keys, robot and marbles, each with a choice of bug.
import { CountedQueue, findAll, neighbours, STEPS, TooMuchWork } from "./program.js";

export function swim(input, bug) {
  if (bug === "marks are undone by backtracking") return swimByBacktracking(input);
  const { grid, places, order } = input;
  const [start, goal] = places;
  const seen = new Set([start.row * 15 + start.col]);
  const queue = new CountedQueue(1_000_000);
  queue.push(start.row, start.col, 0);
  for (const [row, col, time] of queue) {
    if (row === goal.row && col === goal.col) {
      return bug === "N×N is infinity" ? Math.min(time, grid.length ** 2) : time;
    }
    if (bug === "marks go on the cell just left") seen.add(row * 15 + col);
    let waits = false;
    for (const [r, c] of neighbours(grid, row, col, order)) {
      if (grid[r][c] === "1" || seen.has(r * 15 + c)) continue;
      const isWhirlpool = grid[r][c] === "2";
      if (isWhirlpool && time % 3 !== 2) {
        waits = true;
        continue;
      }
      const unmarked = bug === (isWhirlpool ? "whirlpools are never marked" : "");
      if (!unmarked && bug !== "marks go on the cell just left") seen.add(r * 15 + c);
      queue.push(r, c, time + 1);
    }
    if (waits) queue.push(row, col, time + 1);
  }
  return bug === "infinity is printed for no route" ? 1e9 : null;
}

function swimByBacktracking({ grid, places: [start, goal], order }) {
  const seen = new Set();
  let [best, calls] = [Infinity, 0];
  const visit = (row, col, time) => {
    if (calls++ > 5_000_000) throw new TooMuchWork();
    if (row === goal.row && col === goal.col) best = Math.min(best, time);
    if (time >= best) return;
    seen.add(row * 15 + col);
    for (const [r, c] of neighbours(grid, row, col, order)) {
      if (grid[r][c] === "1" || seen.has(r * 15 + c)) continue;
      visit(r, c, grid[r][c] === "2" ? time + 3 - (time % 3) : time + 1);
    }
    seen.delete(row * 15 + col);
  };
  visit(start.row, start.col, 0);
  return best === Infinity ? null : best;
}

export function monocycle({ grid }, bug) {
  const infinity = { "500 is infinity": 500, "N×N is infinity": 625 }[bug] ?? Infinity;
  const seen = new Set();
  const queue = new CountedQueue();
  queue.push(...findAll(grid, "S")[0], 0, 0, 0);
  for (const [row, col, heading, colour, time] of queue) {
    const mark = ((row * 25 + col) * 4 + heading) * 5 + colour;
    if ((grid[row]?.[col] ?? "#") === "#" || time >= infinity || seen.has(mark)) continue;
    if (grid[row][col] === "T" && colour === 0) return bug === "the answer is always 0" ? 0 : time;
    seen.add(mark);
    queue.push(
      row + STEPS[heading][0],
      col + STEPS[heading][1],
      heading,
      (colour + 1) % 5,
      time + 1,
    );
    for (const turn of [1, 3]) queue.push(row, col, (heading + turn) % 4, colour, time + 1);
  }
  return null;
}

export function keys({ grid, order }, bug) {
  const seen = new Set();
  // Ten times the most that a right program queues, and each with a string to hash.
  const queue = new CountedQueue(1_600_000);
  queue.push(...findAll(grid, "0")[0], "", 0);
  for (const [row, col, held, cost] of queue) {
    if (grid[row][col] === "1") return bug === "N×N is infinity" ? Math.min(cost, 2500) : cost;
    for (const [r, c] of neighbours(grid, row, col, order)) {
      const cell = grid[r][c];
      if (cell === "#" || (cell >= "A" && cell <= "F" && !held.includes(cell.toLowerCase())))
        continue;
      let next = held;
      if (cell >= "a" && cell <= (bug === "key f is forgotten" ? "e" : "f")) {
        if (!held.includes(cell)) next += cell;
        else if (bug === "a key is lost on its second copy") next = held.replace(cell, "");
        if (bug !== "keys are kept in order") next = [...next].sort().join("");
      }
      if (seen.size < seen.add(`${r * 50 + c}${next}`).size) queue.push(r, c, next, cost + 1);
    }
  }
  return null;
}

export function robot({ grid, places: [start, goal], numbers, order }, bug) {
  const headingOf = (direction) => [1, 3, 2, 0][direction - 1];
  const seen = new Set();
  const queue = new CountedQueue();
  const reach = (row, col, heading, cost) => {
    if (seen.size < seen.add((row * 100 + col) * 4 + heading).size)
      queue.push(row, col, heading, cost);
  };
  reach(start.row, start.col, headingOf(numbers.startDirection), 0);
  for (const [row, col, heading, cost] of queue) {
    const isFacing = heading === headingOf(numbers.goalDirection);
    if (row === goal.row && col === goal.col && isFacing) return cost;
    const turn = () => {
      for (const to of order) {
        if ((to ^ heading) & 1) reach(row, col, to, cost + 1);
        else if (bug === "a half turn at cost 2 in a plain queue") reach(row, col, to, cost + 2);
      }
    };
    if (order[0] < order[1]) turn();
    for (let cells = 1; cells <= 3; cells++) {
      const [r, c] = [row + cells * STEPS[heading][0], col + cells * STEPS[heading][1]];
      if (grid[r]?.[c] === "0") reach(r, c, heading, cost + 1);
      else if (bug !== "it jumps a blocked cell") break;
    }
    if (order[0] > order[1]) turn();
  }
  return null;
}

export function marbles({ grid, order }, bug) {
  const limit = { "11 is printed": 11, "ten tilts are refused": 9 }[bug] ?? 10;
  const inHole = ([row, col]) => grid[row][col] === "O";
  const seen = new Set();
  const queue = new CountedQueue();
  queue.push(findAll(grid, "R")[0], findAll(grid, "B")[0], 0);
  for (const [redFrom, blueFrom, tilts] of queue) {
    if (tilts === limit) break;
    for (const [down, right] of order.map((heading) => STEPS[heading])) {
      const roll = (from, other) => {
        const next = [from[0] + down, from[1] + right];
        const isFree = grid[next[0]][next[1]] !== "#" && (`${next}` !== `${other}` || inHole(next));
        return isFree && !inHole(from) ? roll(next, other) : from;
      };
      let red = roll(redFrom, blueFrom);
      if (inHole(red) && bug === "blue may follow red down") return tilts + 1;
      const blue = roll(blueFrom, red);
      if (bug !== "red always rolls first") red = roll(red, blue);
      if (inHole(blue)) continue;
      if (inHole(red)) return tilts + 1;
      if (seen.size < seen.add(`${red} ${blue}`).size) queue.push(red, blue, tilts + 1);
    }
  }
  return null;
}
