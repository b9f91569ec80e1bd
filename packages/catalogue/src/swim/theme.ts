import {
  type Badge,
  flood,
  headingBetween,
  type KindAt,
  type KindStyle,
  type Theme,
} from "@gridwalk/draw/theme";
import { HEADINGS } from "@gridwalk/grid-core/internal";
import { endsOf, runsOf, type Step } from "@gridwalk/problem";

const WHIRLPOOL: KindStyle = {
  name: "whirlpool",
  shape: "whirlpool",
  moves: true,
  symbol: "@",
  tint: "cyan",
  onRoute: "●",
};

const WAITS: Badge[] = [1, 2].map((seconds) => ({
  shape: `wait-${seconds}`,
  meaning: { en: `wait ${seconds} s`, ko: `${seconds}초 대기` },
  aside: true,
  suffix: `${seconds}`,
}));

// Both are by the time modulo 3. A move that begins as they rest arrives at a multiple of 3.
const PHASES = ["whirlpools spin 2 s more", "whirlpools spin 1 s more", "whirlpools rest"];
const TIMES = ["at 0, 3, 6, … s", "at 1, 4, 7, … s", "at 2, 5, 8, … s (whirlpools rest)"];

export const theme: Partial<Theme> = {
  kinds: {
    0: { name: "water", symbol: "·", tint: "dim" },
    1: { name: "rock", symbol: "▒", tint: "dim", solid: true },
    2: WHIRLPOOL,
  },
  costName: "seconds",
  amount: (cost) => `${cost} s`,
  headline: (answer) => (answer === null ? "no route" : `${answer} s`),
  badges: WAITS,
  badgesAt(steps, index) {
    const waits = (at: number): boolean => steps[at]?.action === "wait";
    return waits(index) && !waits(index - 1) ? [WAITS[waits(index + 1) ? 1 : 0]!] : [];
  },
  legs(steps, kindAt) {
    const moves = steps.map((_, index) => moveAt(steps, index, kindAt));
    return runsOf(moves, (a, b) => a.way === b.way && !a.entersWhirlpool).map((run) => ({
      text: told(run.at(-1)!, run.length),
      last: run.at(-1)!.step,
    }));
  },
  action: (steps, index, kindAt) => told(moveAt(steps, index, kindAt), 1),
  state: ({ state }) => PHASES[state.phase!]!,
  value: (_, phase) => TIMES[phase]!,
  deadEnd: ({ layout }, puzzle) => ({
    reaches: flood(puzzle, layout.wall!, endsOf(layout, puzzle).start!),
    why: {
      en: "Rocks wall the goal off from the start. Whirlpools are not the cause: they only ever delay the swimmer.",
      ko: "도착점으로 가는 길이 장애물에 막혀 있습니다. 소용돌이 때문은 아닙니다. 소용돌이는 시간을 늦출 뿐입니다.",
    },
  }),
  figure: "figure",
  dial: "dial",
  pose: ({ state }, _, part) => ({
    "--spin": `${(state.phase! + part) * -240}deg`,
    "--rest": state.phase === 2 ? "1" : "0",
  }),
};

interface Move {
  readonly step: Step;
  /** A point of the compass, "start" or "wait". */
  readonly way: string;
  readonly entersWhirlpool: boolean;
}

function moveAt(steps: readonly Step[], index: number, kindAt: KindAt): Move {
  const step = steps[index]!;
  if (step.action !== "move") return { step, way: step.action, entersWhirlpool: false };
  const way = HEADINGS[headingBetween(steps[index - 1]!, step)!]!;
  return { step, way, entersWhirlpool: kindAt(step) === WHIRLPOOL };
}

function told({ way, entersWhirlpool }: Move, count: number): string {
  if (way === "start") return "start";
  if (way === "wait") return `wait ${count} s for the whirlpool`;
  return `swim ${count} ${way}${entersWhirlpool ? " into a whirlpool" : ""}`;
}
