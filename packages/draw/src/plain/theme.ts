import {
  escapeControls,
  type Fields,
  glyphOfPlace,
  headingIn,
  type Layout,
  type Place,
  type Puzzle,
  type Step,
  sameCell,
} from "@gridwalk/problem";
import type { Badge, PlaceStyle, Theme } from "../art.js";
import { headingBetween, isDiagonal } from "../cells.js";
import { isCalledJump } from "../pieces.js";
import type { Words } from "../words.js";
import { deadEndOf } from "./dead-end.js";
import { kindStyles } from "./kinds.js";
import { stepWords } from "./words.js";

const DIGIT = /\d/;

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

/** The theme that follows from a problem file alone. */
export function plainTheme(layout: Layout, words: Words, puzzle: Puzzle, fields: Fields): Theme {
  return {
    kinds: kindStyles(layout, words),
    place: (place) => styleOf(layout, words, place),
    routeName: "route",
    badges: [...FACING, STAY, ...DIAGONALS],
    badgesAt: (steps, index) => [...badgesAt(fields, steps, index), ...diagonalAt(steps, index)],
    deadEnd: (problem) => deadEndOf(problem, words, puzzle),
    ...stepWords(words, puzzle, fields),
  };
}

/** A digit on a disc would be read as a cost, so such a place gets a letter. */
function styleOf(layout: Layout, words: Words, place: Place): PlaceStyle {
  const glyph = glyphOfPlace(layout, place);
  const names = { id: escapeControls(place.name), name: words.place(place.name) };
  if (glyph && !DIGIT.test(glyph)) return { letter: glyph, ...names };
  return { letter: letterOf(layout, place), ...names, ...(glyph && { glyph }) };
}

/** The place's initial. Where that is taken, it is the next free letter. */
function letterOf(layout: Layout, place: Place): string {
  const glyphs = layout.places.flatMap((rule) => (rule.by === "glyph" ? rule.glyph : []));
  const taken = new Set([...glyphs, ...layout.kinds.map(({ glyph }) => glyph)]);
  for (const rule of layout.places) {
    if (rule.by === "glyph" && !DIGIT.test(rule.glyph)) continue;
    const { name } = rule;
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
