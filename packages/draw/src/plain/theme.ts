import {
  type Answer,
  escapeControls,
  type Fields,
  glyphOfPlace,
  headingIn,
  type Layout,
  type Place,
  type Problem,
  type Puzzle,
  rounded,
  type Step,
  sameCell,
} from "@gridwalk/problem";
import type { Badge, Theme } from "../art.js";
import { headingBetween, isDiagonal } from "../cells.js";
import { isCalledJump } from "../pieces.js";
import { deadEndOf } from "./dead-end.js";
import { kindStyles } from "./kinds.js";
import { stepWords } from "./words.js";

const FACING: Badge[] = [..."^>v<"].map((suffix, heading) => ({
  shape: "facing",
  degrees: heading * 90,
  meaning: { en: "facing", ko: "바라보는 방향" },
  aside: true,
  suffix,
}));

const STAY: Badge = {
  shape: "stay",
  meaning: { en: "a step on the spot", ko: "제자리 동작" },
  aside: true,
  suffix: "…",
};

const DIAGONALS: Badge[] = [..."↖↗↙↘"].map((symbol) => ({
  meaning: { en: "diagonal step", ko: "대각선 이동" },
  symbol,
  tint: "magenta",
}));

/** All that a theme asks of a problem. None of it needs the rules. */
type Wording = Pick<Problem, "layout" | "label" | "formatCase">;

/** The theme that follows from a problem file alone. */
export function plainTheme(problem: Wording, puzzle: Puzzle, fields: Fields): Theme {
  const { layout } = problem;
  return {
    kinds: kindStyles(layout),
    place: (place) => ({ letter: letterOf(layout, place), name: escapeControls(place.name) }),
    routeName: "route",
    costName: "cost",
    amount: (cost) => `cost ${rounded(cost)}`,
    headline: (answer) => plainHeadline(problem, answer),
    badges: [...FACING, STAY, ...DIAGONALS],
    badgesAt: (steps, index) => [...badgesAt(fields, steps, index), ...diagonalAt(steps, index)],
    deadEnd: deadEndOf,
    ...stepWords(problem, puzzle, fields),
  };
}

/** The cost; and before it the number that the judge wants, where that is another. */
function plainHeadline(problem: Wording, answer: Answer): string {
  if (answer === null) return "no route";
  if (typeof answer === "string") return "a table";
  const printed = problem.formatCase(answer, 0).trim();
  const differs = /^-?[\d.]+$/.test(printed) && Math.abs(Number(printed) - answer) > 1e-6;
  return differs ? `${printed} (cost ${rounded(answer)})` : `${rounded(answer)}`;
}

/** The place's own character, or its initial. Where that is taken, it is the next free letter. */
function letterOf(layout: Layout, place: Place): string {
  const own = glyphOfPlace(layout, place);
  if (own) return own;
  const glyphs = layout.places.flatMap((rule) => (rule.by === "glyph" ? rule.glyph : []));
  const taken = new Set([...glyphs, ...layout.kinds.map(({ glyph }) => glyph)]);
  for (const { name, by } of layout.places) {
    if (by === "glyph") continue;
    const choices = [...`${name.toUpperCase().replace(/[^A-Z]/g, "")}ABCDEFGHIJKLMNOPQRSTUVWXYZ`];
    const letter = choices.find((each) => !taken.has(each)) ?? "?";
    if (name === place.name) return letter;
    taken.add(letter);
  }
  return "?";
}

function diagonalAt(steps: readonly Step[], index: number): Badge[] {
  const [from, to] = [steps[index - 1], steps[index]!];
  if (!from || !isDiagonal(from, to) || isCalledJump(to)) return [];
  return [DIAGONALS[(to.row > from.row ? 2 : 0) + (to.col > from.col ? 1 : 0)]!];
}

/** The heading is shown at both ends of the route, and once the piece has done turning. */
function badgesAt(fields: Fields, steps: readonly Step[], index: number): Badge[] {
  const [before, step, next] = [steps[index - 1], steps[index]!, steps[index + 1]];
  const heading = headingIn(fields, step.state);
  const turns = (from: Step | undefined, to: Step | undefined): boolean =>
    !!from && !!to && headingIn(fields, from.state) !== headingIn(fields, to.state);
  const stays = (from: Step | undefined, to: Step | undefined): boolean =>
    !!from && !!to && sameCell(from, to);
  if (heading !== undefined) {
    const hasTurned = turns(before, step) && !(stays(step, next) && turns(step, next));
    const lineShowsIt = !stays(before, step) && next && headingBetween(step, next) === heading;
    if (!before || !next || (hasTurned && !lineShowsIt)) return [FACING[heading]!];
  }
  const beginsStay = stays(before, step) && !stays(steps[index - 2], before);
  return beginsStay && !turns(before, step) && fields.pieces.length === 0 ? [STAY] : [];
}
