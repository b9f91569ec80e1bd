import { cellsHolding, LEFT_OF, RIGHT_OF, STEP } from "../../../test-support/grids.js";

const NEXT_COLOUR = { green: "black", black: "red", red: "blue", blue: "white", white: "green" };

function startOf(rows) {
  return { ...cellsHolding(rows, "S")[0], heading: "north", colour: "green" };
}

/** The rules as the statement gives them: the state after one second, or null if it is not allowed. */
function act(rows, { row, col, heading, colour }, action) {
  if (action === "left") return { row, col, heading: LEFT_OF[heading], colour };
  if (action === "right") return { row, col, heading: RIGHT_OF[heading], colour };
  const to = { row: row + STEP[heading][0], col: col + STEP[heading][1] };
  if (action !== "forward" || (rows[to.row]?.[to.col] ?? "#") === "#") return null;
  return { row: to.row, col: to.col, heading, colour: NEXT_COLOUR[colour] };
}

const isDone = (rows, { row, col, colour }) => rows[row][col] === "T" && colour === "green";

export function oracle({ rows }) {
  const seen = new Set();
  for (let time = 0, states = [startOf(rows)]; states.length > 0; time++) {
    if (states.some((state) => isDone(rows, state))) return time;
    states = states
      .flatMap((state) => ["forward", "left", "right"].map((action) => act(rows, state, action)))
      .filter((state) => {
        const key = state && `${state.row} ${state.col} ${state.heading} ${state.colour}`;
        return key && !seen.has(key) && seen.add(key);
      });
  }
  return null;
}

/** The steps that these actions really give, if they are allowed and end the ride. */
export function replay({ rows }, steps) {
  let state = startOf(rows);
  const real = steps.map(({ action }, cost) => {
    if (cost > 0) state = state && act(rows, state, action);
    return { ...state, action: cost === 0 ? "start" : action, cost };
  });
  return state && isDone(rows, state) ? real : "not a legal ride";
}
