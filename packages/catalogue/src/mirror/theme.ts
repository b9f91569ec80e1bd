import {
  type Badge,
  COMPASS,
  cellsTowards,
  flood,
  headingBetween,
  reachOf,
  type Theme,
  type Words,
} from "@gridwalk/draw/theme";
import { endsOf, runsOf, type Step } from "@gridwalk/problem";

const MIRROR = { en: "mirror", ko: "거울" };
const RISING: Badge = { shape: "rising", meaning: MIRROR, fillsCell: true, symbol: "/" };
const FALLING: Badge = { shape: "falling", meaning: MIRROR, fillsCell: true, symbol: "\\" };

const DOORS = [
  { letter: "A", en: "door", ko: "문" },
  { letter: "B", en: "other door", ko: "다른 문" },
];

const START = { en: "start at a door", ko: "문에서 출발" };

export const theme = (words: Words): Partial<Theme> => ({
  kinds: {
    ".": {
      name: { en: "empty", ko: words.cell("floor") }[words.language],
      symbol: "·",
      tint: "dim",
    },
    "*": { name: words.cell("wall"), symbol: "▒", tint: "dim", solid: true },
    "!": {
      name: { en: "spot for a mirror", ko: words.cell("spot") }[words.language],
      shape: "spot",
      symbol: "!",
      tint: "cyan",
    },
  },
  place: (_, index) => ({ letter: DOORS[index]!.letter, name: DOORS[index]![words.language] }),
  routeName: "beam",
  badges: [RISING, FALLING],
  badgesAt: (steps, index) => mirrorsAt(steps[index - 1], steps[index]!),
  legs: (steps) =>
    runsOf(steps, (before) => before.action === "pass").map((run, index, runs) => {
      const last = run.at(-1)!;
      const from = runs[index - 1]?.at(-1);
      if (!from) return { text: START[words.language], last };
      const [mirror] = mirrorsAt(from, last);
      const { en, ko } = cellsTowards(run.length, headingBetween(from, last)!);
      const text = mirror
        ? { en: `shine ${en} to a mirror ${mirror.symbol}`, ko: `${ko} 가서 거울 ${mirror.symbol}` }
        : { en: `shine ${en} to the other door`, ko: `${ko} 가서 다른 문에 도착` };
      return { text: text[words.language], last };
    }),
  action(steps, index) {
    const [from, step] = [steps[index - 1], steps[index]!];
    if (!from) return START[words.language];
    const [mirror] = mirrorsAt(from, step);
    const { en, ko } = COMPASS[headingBetween(from, step)!]!;
    const end = mirror
      ? {
          en: `, and turn at a mirror ${mirror.symbol}`,
          ko: `간 뒤 거울 ${mirror.symbol}에서 꺾임`,
        }
      : index === steps.length - 1
        ? { en: " to the other door", ko: "가서 다른 문에 도착" }
        : { en: "", ko: "직진" };
    return { en: `shine ${en}${end.en}`, ko: `${ko}으로 ${end.ko}` }[words.language];
  },
  state({ state }) {
    const { en, ko } = COMPASS[state.heading!]!;
    return { en: `heading ${en}`, ko: `${ko}으로 가는 중` }[words.language];
  },
  value(_, heading) {
    const { en, ko } = COMPASS[heading]!;
    return { en: `leaving ${en}`, ko: `${ko}으로 나감` }[words.language];
  },
  deadEnd(problem, puzzle) {
    const { start, goal } = endsOf(problem.layout, puzzle);
    return {
      reaches: reachOf(puzzle, problem.rules(puzzle)).reaches,
      why: (flood(puzzle, problem.layout.wall!, start!)(goal!)
        ? {
            en: "There is an open way between the doors, but light turns only on a spot, and no spot within its reach lines up with the other door.",
            ko: "두 문 사이는 뚫려 있지만, 빛은 ! 칸에서만 꺾이고 빛이 닿는 ! 칸 중에 다른 문과 일직선인 곳이 없습니다.",
          }
        : {
            en: "The doors are walled off from each other, so no mirrors can help.",
            ko: "두 문 사이가 벽으로 막혀 있어 거울로도 이을 수 없습니다.",
          })[words.language],
    };
  },
  figure: "figure",
  dial: "dial",
});

/** The mirror at a step, if it has one. A "/" swaps north with east, and south with west. */
function mirrorsAt(before: Step | undefined, { action, state }: Step): Badge[] {
  if (!before || action !== "reflect") return [];
  return [(before.state.heading! ^ state.heading!) === 1 ? RISING : FALLING];
}
