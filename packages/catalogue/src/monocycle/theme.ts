import { type Badge, flood, type Leg, type Theme } from "@gridwalk/draw/theme";
import { HEADINGS } from "@gridwalk/grid-core/internal";
import { endsOf, runsOf, type Step } from "@gridwalk/problem";

/** By the colour on the ground. */
const DOWN: Badge[] = [
  {
    shape: "green",
    meaning: { en: "green down", ko: "초록색이 바닥" },
    suffix: "•",
    tint: "green",
  },
  ...Object.entries({ black: "검은색", red: "빨간색", blue: "파란색", white: "흰색" }).map(
    ([en, ko]) => ({ shape: en, meaning: { en, ko } }),
  ),
];

const LEFT: Badge = {
  shape: "left",
  meaning: { en: "turn left, 1 s", ko: "좌회전, 1초" },
  aside: true,
};
const RIGHT: Badge = {
  shape: "right",
  meaning: { en: "turn right, 1 s", ko: "우회전, 1초" },
  aside: true,
};
const ROUND: Badge = {
  shape: "round",
  meaning: { en: "turn round, 2 s", ko: "뒤로 돌기, 2초" },
  aside: true,
};

export const theme: Partial<Theme> = {
  kinds: {
    ".": { name: "open", symbol: "·", tint: "dim" },
    "#": { name: "blocked", symbol: "▒", tint: "dim", solid: true },
  },
  costName: "seconds",
  amount: (cost) => `${cost} s`,
  headline: (answer) => (answer === null ? "no route" : `${answer} s`),
  badges: [...DOWN, LEFT, RIGHT, ROUND],
  badgesAt(steps, index) {
    const step = steps[index]!;
    if (!isTurn(step)) return [DOWN[step.state.colour!]!];
    if (isTurn(steps[index - 1])) return [];
    if (isTurn(steps[index + 1])) return [ROUND];
    return [step.action === "left" ? LEFT : RIGHT];
  },
  legs: (steps) =>
    runsOf(steps, (before, step) => isTurn(before) || before.action === step.action).map(legOf),
  action(steps, index) {
    const step = steps[index]!;
    if (isTurn(step)) return `turn ${step.action}`;
    return index === 0 ? "start" : `roll ${facing(step)}`;
  },
  state: (step) => `facing ${facing(step)}, ${down(step.state.colour!)}`,
  value: (field, value) => (field === "colour" ? down(value) : HEADINGS[value]!),
  // Rolling to a neighbour and back adds two cells, and 2 is coprime to 5. So a rider who can reach
  // the target can reach it with any colour down, and only walls can be the cause.
  deadEnd: ({ layout }, puzzle) => ({
    reaches: flood(puzzle, layout.wall!, endsOf(layout, puzzle).start!),
    why: {
      en: "T is walled off from S. Colour is not the cause: a rider who can reach T at all can always bring green down on it.",
      ko: "S에서 T로 가는 길이 막혀 있습니다. 색 때문은 아닙니다. T에 갈 수만 있다면 언제나 초록색이 바닥에 닿게 할 수 있습니다.",
    },
  }),
  figure: "figure",
  dial: "dial",
  pose: (from, to, part) => ({
    "--roll": `${(from.state.colour! + (to.action === "forward" ? part : 0)) * 72}deg`,
  }),
};

function isTurn(step: Step | undefined): boolean {
  return step?.action === "left" || step?.action === "right";
}

function facing({ state }: Step): string {
  return HEADINGS[state.heading!]!;
}

function down(colour: number): string {
  return `${DOWN[colour]!.shape} down`;
}

/** The start, or a straight roll with the turns that lead into it. */
function legOf(run: readonly Step[]): Leg {
  const last = run.at(-1)!;
  if (last.action === "start") return { text: "start", last };
  const turns = run.filter(isTurn);
  const turn = turns[0] ? `turn ${turns[1] ? "round" : turns[0].action}, ` : "";
  return { text: `${turn}roll ${run.length - turns.length} ${facing(last)}`, last };
}
