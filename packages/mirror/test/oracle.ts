import { cellsHolding, STEP } from "../../../test-support/grids.js";

const BOUNCE = {
  "/": { north: "east", east: "north", south: "west", west: "south" },
  "\\": { north: "west", west: "north", south: "east", east: "south" },
};

/** The cells that a beam enters with these mirrors set, up to a wall, the edge or a door. */
function* beam(rows, mirrors, { row, col, heading }) {
  for (;;) {
    row += STEP[heading][0];
    col += STEP[heading][1];
    const cell = rows[row]?.[col] ?? "*";
    if (cell === "*") return;
    const mirror = cell === "!" ? mirrors.get(`${row} ${col}`) : undefined;
    if (mirror) heading = BOUNCE[mirror][heading];
    yield { row, col, heading, cell, mirror };
    if (cell === "#") return;
  }
}

function fromFirstDoor(rows) {
  const [first, second] = cellsHolding(rows, "#");
  const beams = Object.keys(STEP).map((heading) => ({ ...first, heading }));
  return { beams, arrives: (at) => at?.row === second.row && at.col === second.col };
}

/** The statement to the letter: tries every way to set mirrors. Only for a handful of spots. */
export function bySettingMirrors({ rows }) {
  const { beams, arrives } = fromFirstDoor(rows);
  let settings = [new Map()];
  for (const { row, col } of cellsHolding(rows, "!")) {
    const set = (mirror) => settings.map((each) => new Map(each).set(`${row} ${col}`, mirror));
    settings = [...settings, ...set("/"), ...set("\\")];
  }
  const counts = settings
    .filter((mirrors) => beams.some((from) => arrives([...beam(rows, mirrors, from)].at(-1))))
    .map(({ size }) => size);
  return counts.length > 0 ? Math.min(...counts) : null;
}

/** Follows every beam that no mirror makes, then one, then two, and so on. */
export function oracle({ rows }) {
  const door = fromFirstDoor(rows);
  const seen = new Set();
  for (let count = 0, { beams } = door; beams.length > 0; count++) {
    const next = [];
    for (const from of beams) {
      for (const at of beam(rows, new Map(), from)) {
        if (door.arrives(at)) return count;
        const key = `${at.row} ${at.col} ${at.heading}`;
        if (seen.has(key)) break;
        seen.add(key);
        if (at.cell !== "!") continue;
        for (const bounce of Object.values(BOUNCE))
          next.push({ ...at, heading: bounce[at.heading] });
      }
    }
    beams = next;
  }
  return null;
}

/** Sets the route's mirrors in the house, and gives the steps that the light really takes. */
export function replay({ rows }, steps) {
  const { beams, arrives } = fromFirstDoor(rows);
  const mirrors = new Map(
    steps.filter((step) => step.mirror).map((step) => [`${step.row} ${step.col}`, step.mirror]),
  );
  const from = beams.find(({ heading }) => heading === steps[0].heading);
  const real = [{ ...from, action: "start", cost: 0 }];
  for (const { row, col, heading, mirror } of beam(rows, mirrors, from)) {
    const step = { row, col, heading, action: "pass", cost: real.at(-1).cost };
    real.push(mirror ? { ...step, action: "reflect", cost: step.cost + 1, mirror } : step);
  }
  return arrives(real.at(-1)) ? real : "does not reach the other door";
}
