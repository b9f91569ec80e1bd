import {
  type Badge,
  COMPASS,
  cellsTowards,
  flood,
  type Theme,
  type Words,
} from "@gridwalk/draw/theme";
import { endsOf, runsOf, type Step, type Translated } from "@gridwalk/problem";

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

const TURNS: Record<string, Translated> = {
  left: { en: "turn left", ko: "좌회전" },
  right: { en: "turn right", ko: "우회전" },
  round: { en: "turn round", ko: "뒤로 돌기" },
};

export const theme = (words: Words): Partial<Theme> => ({
  kinds: {
    ".": {
      name: { en: "open", ko: words.cell("floor") }[words.language],
      symbol: "·",
      tint: "dim",
    },
    "#": {
      name: { en: "blocked", ko: words.cell("wall") }[words.language],
      symbol: "▒",
      tint: "dim",
      solid: true,
    },
  },
  badges: [...DOWN, LEFT, RIGHT, ROUND],
  badgesAt(steps, index) {
    const step = steps[index]!;
    if (!isTurn(step)) return [DOWN[step.state.colour!]!];
    if (isTurn(steps[index - 1])) return [];
    if (isTurn(steps[index + 1])) return [ROUND];
    return [step.action === "left" ? LEFT : RIGHT];
  },
  legs: (steps) =>
    runsOf(steps, (before, step) => isTurn(before) || before.action === step.action).map((run) => ({
      text: legOf(run)[words.language],
      last: run.at(-1)!,
    })),
  action(steps, index) {
    const step = steps[index]!;
    const { en, ko } = facing(step);
    if (isTurn(step)) return TURNS[step.action]![words.language];
    return index === 0
      ? words.action("start")
      : { en: `roll ${en}`, ko: `${ko}으로 전진` }[words.language];
  },
  state(step) {
    const { en, ko } = facing(step);
    return `${{ en: `facing ${en}`, ko: `${ko} 방향` }[words.language]}, ${down(words, step.state.colour!)}`;
  },
  value: (field, value) => (field === "colour" ? down(words, value) : words.value(field, value)),
  // Rolling to a neighbour and back adds two cells, and 2 is coprime to 5. So a rider who can reach
  // the target can reach it with any colour down, and only walls can be the cause.
  deadEnd: ({ layout }, puzzle) => ({
    reaches: flood(puzzle, layout.wall!, endsOf(layout, puzzle).start!),
    why: {
      en: "T is walled off from S. Colour is not the cause: a rider who can reach T at all can always bring green down on it.",
      ko: "S에서 T로 가는 길이 막혀 있습니다. 색 때문은 아닙니다. T에 갈 수만 있다면 언제나 초록색이 바닥에 닿게 할 수 있습니다.",
    }[words.language],
  }),
  figure: "figure",
  dial: "dial",
  pose: (from, to, part) => ({
    "--roll": `${(from.state.colour! + (to.action === "forward" ? part : 0)) * 72}deg`,
  }),
});

function isTurn(step: Step | undefined): boolean {
  return step?.action === "left" || step?.action === "right";
}

function facing({ state }: Step): Translated {
  return COMPASS[state.heading!]!;
}

function down({ value, language }: Words, colour: number): string {
  const name = value("colour", colour);
  return { en: `${name} down`, ko: `바닥에 ${name}` }[language];
}

/** The start, or a straight roll with the turns that lead into it. */
function legOf(run: readonly Step[]): Translated {
  const last = run.at(-1)!;
  if (last.action === "start") return { en: "start", ko: "출발" };
  const turns = run.filter(isTurn);
  const turn = turns[0] && TURNS[turns[1] ? "round" : turns[0].action]!;
  const { en, ko } = cellsTowards(run.length - turns.length, last.state.heading!);
  return turn
    ? { en: `${turn.en}, roll ${en}`, ko: `${turn.ko}, ${ko}` }
    : { en: `roll ${en}`, ko };
}
