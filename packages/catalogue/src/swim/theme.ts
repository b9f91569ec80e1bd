import {
  type Badge,
  cellsTowards,
  flood,
  headingBetween,
  type KindAt,
  type KindStyle,
  type Theme,
  type Words,
} from "@gridwalk/draw/theme";
import { endsOf, runsOf, type Step, type Translated } from "@gridwalk/problem";

const WHIRLPOOL: Omit<KindStyle, "name"> = {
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
const PHASES = {
  en: ["whirlpools spin 2 s more", "whirlpools spin 1 s more", "whirlpools rest"],
  ko: ["소용돌이 2초 남음", "소용돌이 1초 남음", "소용돌이 멈춤"],
};
const TIMES = {
  en: ["at 0, 3, 6, … s", "at 1, 4, 7, … s", "at 2, 5, 8, … s (whirlpools rest)"],
  ko: ["0, 3, 6, …초", "1, 4, 7, …초", "2, 5, 8, …초 (소용돌이 멈춤)"],
};

export const theme = (words: Words): Partial<Theme> => ({
  kinds: {
    0: { name: words.cell("floor"), symbol: "·", tint: "dim" },
    1: { name: words.cell("wall"), symbol: "▒", tint: "dim", solid: true },
    2: { ...WHIRLPOOL, name: words.cell("whirlpool") },
  },
  badges: WAITS,
  badgesAt(steps, index) {
    const waits = (at: number): boolean => steps[at]?.action === "wait";
    return waits(index) && !waits(index - 1) ? [WAITS[waits(index + 1) ? 1 : 0]!] : [];
  },
  legs(steps, kindAt) {
    const moves = steps.map((_, index) => moveAt(steps, index, kindAt));
    return runsOf(moves, (a, b) => a.way === b.way && !a.entersWhirlpool).map((run) => ({
      text: told(run.at(-1)!, run.length)[words.language],
      last: run.at(-1)!.step,
    }));
  },
  action: (steps, index, kindAt) => told(moveAt(steps, index, kindAt), 1)[words.language],
  state: ({ state }) => PHASES[words.language][state.phase!]!,
  value: (_, phase) => TIMES[words.language][phase]!,
  deadEnd: ({ layout }, puzzle) => ({
    reaches: flood(puzzle, layout.wall!, endsOf(layout, puzzle).start!),
    why: {
      en: "Rocks wall the goal off from the start. Whirlpools are not the cause: they only ever delay the swimmer.",
      ko: "도착점으로 가는 길이 바위에 막혀 있습니다. 소용돌이 때문은 아닙니다. 소용돌이는 시간을 늦출 뿐입니다.",
    }[words.language],
  }),
  figure: "figure",
  dial: "dial",
  pose: ({ state }, _, part) => ({
    "--spin": `${(state.phase! + part) * -240}deg`,
    "--rest": state.phase === 2 ? "1" : "0",
  }),
});

interface Move {
  readonly step: Step;
  /** A heading, "start" or "wait". */
  readonly way: number | string;
  readonly entersWhirlpool: boolean;
}

function moveAt(steps: readonly Step[], index: number, kindAt: KindAt): Move {
  const step = steps[index]!;
  if (step.action !== "move") return { step, way: step.action, entersWhirlpool: false };
  const way = headingBetween(steps[index - 1]!, step)!;
  return { step, way, entersWhirlpool: kindAt(step).shape === WHIRLPOOL.shape };
}

function told({ way, entersWhirlpool }: Move, count: number): Translated {
  if (way === "wait")
    return { en: `wait ${count} s for the whirlpool`, ko: `소용돌이 앞에서 ${count}초 기다리기` };
  if (typeof way === "string") return { en: "start", ko: "출발" };
  const { en, ko } = cellsTowards(count, way);
  return entersWhirlpool
    ? { en: `swim ${en} into a whirlpool`, ko: `${ko} 헤엄쳐 소용돌이로` }
    : { en: `swim ${en}`, ko: `${ko} 헤엄치기` };
}
