import { STEP } from "../../../test-support/grids.js";

function mayEnter(rows, row, col, second) {
  const cell = rows[row]?.[col];
  return cell === "0" || (cell === "2" && second % 3 === 0);
}

/** Tries a wait and four moves each second. Only the place and the whirlpools' cycle can matter. */
export function oracle({ rows, start, goal }) {
  const seen = new Set();
  for (let second = 0, places = [start]; places.length > 0; second++) {
    if (places.some(({ row, col }) => row === goal.row && col === goal.col)) return second;
    const moved = places
      .flatMap(({ row, col }) =>
        Object.values(STEP).map(([r, c]) => ({ row: row + r, col: col + c })),
      )
      .filter(({ row, col }) => mayEnter(rows, row, col, second + 1));
    places = [...places, ...moved].filter(({ row, col }) => {
      const key = `${row} ${col} ${second % 3}`;
      return !seen.has(key) && seen.add(key);
    });
  }
  return null;
}

/** The steps that a swimmer through these places really takes, if that is allowed and ends well. */
export function replay({ rows, start, goal }, steps) {
  let at = start;
  const real = steps.map(({ row, col }, cost) => {
    if (cost === 0) return { ...start, action: "start", cost };
    const distance = Math.abs(row - at.row) + Math.abs(col - at.col);
    at = { row, col };
    const moves = distance === 1 && mayEnter(rows, row, col, cost);
    return { row, col, action: distance === 0 ? "wait" : moves ? "move" : "not allowed", cost };
  });
  return at.row === goal.row && at.col === goal.col ? real : "does not reach the goal";
}
