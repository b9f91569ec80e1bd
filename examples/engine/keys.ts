// Keys and doors: the state has a bit for each key held. Key "a" opens door "A".
import { around, Grid, leastCosts, type Rules, search } from "@gridwalk/grid-core";

const castle = new Grid([
  "a.@.A.b", //
  "##B####",
  "##$####",
]);
const KEYS = ["a", "b"];

function bitOf(letter: string): number {
  const index = KEYS.indexOf(letter.toLowerCase());
  return index < 0 ? 0 : 1 << index;
}

const rules: Rules<"keys"> = {
  state: { keys: 2 ** KEYS.length },
  starts: [{ ...castle.find("@"), keys: 0 }],
  moves(from, go) {
    for (const { row, col } of around(from)) {
      const cell = castle.at({ row, col }) ?? "#";
      const isLocked = !KEYS.includes(cell) && (bitOf(cell) & ~from.keys) !== 0;
      if (cell !== "#" && !isLocked) go({ row, col, keys: from.keys | bitOf(cell) });
    }
  },
};

const walk = search(castle, { ...rules, goal: (state) => castle.at(state) === "$" });
console.log(`${walk?.cost} steps to the treasure`);

const costOf = leastCosts(castle, rules);
console.log(`${costOf({ ...castle.find("@"), keys: 0b11 })} to be back with both keys`);
