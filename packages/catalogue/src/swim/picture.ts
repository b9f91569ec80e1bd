import { HEADINGS } from "@gridwalk/grid-core/internal";
import { type Puzzle, type Step, toRows } from "@gridwalk/swim";
import { flood, headingBetween } from "../../cells.js";
import type { Mark, Picture, Terrain } from "../../draw/picture.js";
import { runsOf } from "../../words.js";
import { solver } from "./solver.js";

const WHIRLPOOL: Terrain = {
  glyph: "2",
  name: "whirlpool",
  art: "whirlpool",
  symbol: "@",
  tint: "cyan",
  onRoute: "●",
};

const WAITS: Mark[] = [1, 2].map((seconds) => ({
  art: `wait-${seconds}`,
  meaning: `wait ${seconds} s`,
  aside: true,
  suffix: `${seconds}`,
}));

/** By the time modulo 3. A move that begins as they rest arrives at a multiple of 3. */
const PHASES = ["whirlpools spin 2 s more", "whirlpools spin 1 s more", "whirlpools rest"];

export const picture: Picture<Puzzle, Step> = {
  solver,
  terrains: [
    { glyph: "0", name: "water", symbol: "·", tint: "dim" },
    { glyph: "1", name: "rock", symbol: "▒", tint: "dim", solid: true },
    WHIRLPOOL,
  ],
  start: { letter: "S", name: "start" },
  goal: { letter: "G", name: "goal" },
  routeName: "route",
  costName: "seconds",
  marks: WAITS,
  amount: (cost) => `${cost} s`,
  marksAt(steps, index) {
    const waits = (at: number): boolean => steps[at]?.action === "wait";
    return waits(index) && !waits(index - 1) ? [WAITS[waits(index + 1) ? 1 : 0]!] : [];
  },
  stages(steps, terrainAt) {
    const deeds = steps.map((step, index) => ({
      step,
      way: step.action === "move" ? HEADINGS[headingBetween(steps[index - 1]!, step)] : step.action,
      entersWhirlpool: step.action === "move" && terrainAt(step) === WHIRLPOOL,
    }));
    return runsOf(deeds, (a, b) => a.way === b.way && !a.entersWhirlpool).map((run) => {
      const { step: last, way, entersWhirlpool } = run.at(-1)!;
      if (way === "start") return { text: "start", last };
      if (way === "wait") return { text: `wait ${run.length} s for the whirlpool`, last };
      return {
        text: `swim ${run.length} ${way}${entersWhirlpool ? " into a whirlpool" : ""}`,
        last,
      };
    });
  },
  state: ({ cost }) => PHASES[cost % PHASES.length]!,
  deadEnd: (puzzle) => ({
    reaches: flood(toRows(puzzle), "1", puzzle.start),
    why: "Rocks wall the goal off from the start. Whirlpools are not the cause: they only ever delay the swimmer.",
  }),
};
