// Programs as learners write them, one for each problem. Each is right with no bug switched on.
// They share nothing with the problems' rules.

const STEPS = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];
const KNIGHT = [
  [1, 2],
  [2, 1],
  [-1, 2],
  [-2, 1],
  [1, -2],
  [2, -1],
  [-1, -2],
  [-2, -1],
];

/** A breadth-first search over states [row, col, extra], with the bugs that any such search can have. */
function breadthFirst({ step }, start, isGoal, next, bug) {
  const keyOf = bug.marksCells ? ([row, col]) => `${row} ${col}` : String;
  const seen = new Set(bug.marksLate ? [] : [keyOf(start)]);
  const queue = [[start, 0]];
  for (let head = 0; bug.stack ? queue.length > 0 : head < queue.length; head++) {
    step();
    const [state, cost] = bug.stack ? queue.pop() : queue[head];
    if (isGoal(state) && !(bug.goalTestedLate && cost === 0)) return cost;
    if (bug.marksLate) seen.add(keyOf(state));
    if (cost >= (bug.infinity ?? Infinity)) continue;
    for (const to of next(state)) {
      if (seen.has(keyOf(to))) continue;
      if (!bug.marksLate) seen.add(keyOf(to));
      queue.push([to, cost + 1]);
    }
  }
  return bug.noRoute ?? null;
}

const at =
  ([goalRow, goalCol]) =>
  ([row, col]) =>
    row === goalRow && col === goalCol;

/** One-wall, k-walls and patrol. */
export const walls =
  (bug = {}, { resets = false } = {}) =>
  (input) => {
    const { grid, goal, k = 1 } = input;
    const most = k + (bug.extraWalls ?? 0);
    function* next([row, col, used, onlyWay]) {
      for (const [down, right] of onlyWay ? [onlyWay] : STEPS.slice(bug.skipsUp ? 1 : 0)) {
        const cell = grid[row + down]?.[col + right];
        if (cell === undefined || (bug.skipsLeftColumn && col + right === 0)) continue;
        if (bug.shortArray && row + down >= bug.shortArray) throw new RangeError("index");
        if (cell === "0") yield [row + down, col + right, resets ? 0 : used];
        else if (used < most) {
          const way = bug.straightThroughWalls ? [[down, right]] : [];
          yield [row + down, col + right, used + 1, ...way];
        }
      }
    }
    return breadthFirst(input, [0, 0, 0], at(goal), next, bug);
  };

export const monkey =
  (bug = {}) =>
  (input) => {
    const { grid, goal, k } = input;
    function* next([row, col, jumps]) {
      if (bug.stuckWithoutJumps && k === 0) return;
      const leaps = jumps < k ? KNIGHT.slice(bug.lacksAJump ? 1 : 0) : [];
      for (const [down, right] of [...STEPS, ...leaps]) {
        const used = jumps + Number(Math.abs(down * right) === 2);
        if (grid[row + down]?.[col + right] === "0") yield [row + down, col + right, used];
      }
    }
    return breadthFirst(input, [0, 0, 0], at(goal), next, bug);
  };

/** Patrol with one cost for a cell: it keeps ties, and drops a later arrival with a shorter run. */
export const patrolKeepingTies = ({ grid, goal, k }) => {
  const [costs, seen] = [new Map([["0,0", 0]]), new Set()];
  const queue = [[0, 0, 0, 0]];
  for (const [row, col, run, cost] of queue) {
    if (at(goal)([row, col])) return cost;
    for (const [down, right] of STEPS) {
      const to = [row + down, col + right];
      const cell = grid[to[0]]?.[to[1]];
      const longer = cell === "1" ? run + 1 : 0;
      if (!cell || longer > k || costs.get(`${to}`) <= cost || seen.has(`${to} ${longer}`))
        continue;
      costs.set(`${to}`, cost + 1);
      seen.add(`${to} ${longer}`);
      queue.push([...to, longer, cost + 1]);
    }
  }
  return null;
};

export const keys =
  (bug = {}) =>
  (input) => {
    const { grid, start } = input;
    function* next([row, col, held]) {
      for (const [down, right] of STEPS) {
        const cell = grid[row + down]?.[col + right] ?? "#";
        const [key, door] = ["abcdef".indexOf(cell), "ABCDEF".indexOf(cell)];
        const isLocked = door >= 0 && !(held & (1 << door)) && !bug.ignoresDoors;
        if (isLocked && bug.breaksAtDoors) break;
        if (cell === "#" || isLocked) continue;
        const bit = key < 0 ? 0 : 1 << key;
        yield [row + down, col + right, bug.togglesKeys ? held ^ bit : held | bit];
      }
    }
    return breadthFirst(input, [...start, 0], ([row, col]) => grid[row][col] === "1", next, bug);
  };

/** Mirror and laser: a search over the cell and the heading in which the beam came in. */
export const beam =
  (bug = {}) =>
  ({ grid, rows, cols, start, goal, step }) => {
    const isEnd = ([row, col]) => row === 0 || col === 0 || row === rows - 1 || col === cols - 1;
    if (bug.seeksDoorsOnBorder && !(isEnd(start) && isEnd(goal))) throw new Error("no door");
    if (
      bug.missesTouchingDoors &&
      Math.abs(start[0] - goal[0]) + Math.abs(start[1] - goal[1]) === 1
    )
      return 1;
    const best = new Map();
    const queue = [0, 1, 2, 3].map((heading) => [...start, heading, 0]);
    let answer = bug.infinity ?? Infinity;
    for (const [row, col, heading, cost] of queue) {
      step();
      if (at(goal)([row, col])) {
        if (bug.stopsAtFirst) return cost;
        answer = Math.min(answer, cost);
        continue;
      }
      const canTurn = grid[row][col] === (grid.join("").includes("#") ? "!" : ".");
      for (const turn of canTurn ? [0, 1, 3].slice(0, bug.neverTurnsLeft ? 2 : 3) : [0]) {
        const way = (heading + turn) % 4;
        const to = [row + STEPS[way][0], col + STEPS[way][1]];
        const price = cost + Math.sign(turn);
        const key = `${to} ${bug.marksCells ? "" : bug.marksCounts ? price : bug.wrongAxes ? way >> 1 : way}`;
        const held = best.get(key) ?? Infinity;
        if ((grid[to[0]]?.[to[1]] ?? "*") === "*" || price > rows * cols) continue;
        if (held < price || (held === price && !bug.queuesTies)) continue;
        best.set(key, bug.storesOldCost ? cost : price);
        queue.push([...to, way, price]);
      }
    }
    return answer === Infinity ? null : answer;
  };

export const robot =
  (bug = {}) =>
  ({ grid, start, goal, startDirection, goalDirection }) => {
    const headingOf = (direction) => [1, 3, 2, 0][direction - 1];
    const queue = [[...start, headingOf(startDirection), 0]];
    const seen = new Set([`${queue[0].slice(0, 3)}`]);
    const reach = (row, col, heading, cost) => {
      if (!seen.has(`${[row, col, heading]}`)) queue.push([row, col, heading, cost]);
      seen.add(`${[row, col, heading]}`);
    };
    for (const [row, col, heading, cost] of queue) {
      if (at(goal)([row, col]) && (bug.endsAnyWay || heading === headingOf(goalDirection)))
        return cost;
      for (let far = 1; far <= (bug.reach ?? 3); far++) {
        const [y, x] = [row + far * STEPS[heading][0], col + far * STEPS[heading][1]];
        if (grid[y]?.[x] === "0") reach(y, x, heading, cost + 1);
        else if (!bug.leapsWalls) break;
      }
      for (const way of [0, 1, 2, 3]) {
        const isHalf = way === (heading ^ 2);
        if (!isHalf || bug.queuesHalfTurns) reach(row, col, way, cost + (isHalf ? 2 : 1));
      }
    }
    return null;
  };

export const marbles =
  (bug = {}) =>
  (input) => {
    const { grid, places } = input;
    const [red, , blue] = places.map(({ row, col }) => [row, col]);
    const isHole = ([row, col]) => grid[row][col] === "O";
    const roll = (from, other, [down, right]) => {
      const to = [from[0] + down, from[1] + right];
      const isBlocked = grid[to[0]][to[1]] === "#" || (at(other)(to) && !isHole(to));
      return isHole(from) || isBlocked ? from : roll(to, other, [down, right]);
    };
    function* next(state) {
      for (const way of STEPS) {
        let [a, b] = [state.slice(0, 2), state.slice(2)];
        a = roll(a, b, way);
        b = roll(b, a, way);
        if (!bug.rollsRedFirst) a = roll(a, b, way);
        if (!isHole(b) || (bug.letsBlueDrop && isHole(a))) yield [...a, ...b];
      }
    }
    return breadthFirst(input, [...red, ...blue], isHole, next, {
      infinity: bug.tilts ?? 10,
      ...bug,
    });
  };

/** Swim, with each wait folded into the move after it. */
export const swim =
  (bug = {}) =>
  ({ grid, start, goal, step }) => {
    const best = new Map([[`${start}`, 0]]);
    const queue = [[...start, 0]];
    while (queue.length > 0) {
      step();
      if (!bug.plainQueue) queue.sort((a, b) => a[2] - b[2]);
      const [row, col, time] = queue.shift();
      if (at(goal)([row, col])) return time;
      for (const [down, right] of STEPS) {
        const to = [row + down, col + right];
        const cell = grid[to[0]]?.[to[1]] ?? "1";
        const arrival = cell === "2" ? time + 3 - (time % 3) : time + 1;
        if (cell === "1" || best.get(`${to}`) <= arrival) continue;
        if (arrival > (bug.infinity?.(grid.length) ?? Infinity)) continue;
        if (bug.marksCellLeft) best.set(`${[row, col]}`, time);
        else if (cell !== "2" || !bug.neverMarksWhirlpools) best.set(`${to}`, arrival);
        queue.push([...to, arrival]);
      }
    }
    return bug.noRoute ?? null;
  };

/** Tries every route that does not cross itself. */
export const swimByBacktracking = ({ grid, start, goal, step }) => {
  const onRoute = new Set();
  const least = ([row, col], time) => {
    step();
    if (at(goal)([row, col])) return time;
    onRoute.add(`${[row, col]}`);
    const times = STEPS.map(([down, right]) => {
      const to = [row + down, col + right];
      const cell = grid[to[0]]?.[to[1]] ?? "1";
      if (cell === "1" || onRoute.has(`${to}`)) return Infinity;
      return least(to, cell === "2" ? time + 3 - (time % 3) : time + 1);
    });
    onRoute.delete(`${[row, col]}`);
    return Math.min(...times);
  };
  const time = least(start, 0);
  return time === Infinity ? null : time;
};
