import { type Cell, EAST, WEST } from "@gridwalk/grid-core";
import { indexAt, verbatim } from "@gridwalk/problem";
import type { Badge } from "../art.js";
import type { Bounds } from "../cells.js";
import { isPlain, type Scene } from "../scene.js";
import { HIGHLIGHTED, JUMP, LINE, type Sign } from "./signs.js";
import type { Trace } from "./traces.js";

const ARROWS = "↑→↓←";
/** By the sides that the line touches. */
const JOINTS: Record<number, string> = {
  3: "└",
  6: "┌",
  9: "┘",
  12: "┐",
  7: "├",
  11: "┴",
  13: "┤",
  14: "┬",
};
const ALL_ARMS = 15;
/** By the signs of the change in row and in column. */
const JUMP_ARROWS = ["↖⇑↗", "⇐ ⇒", "↙⇓↘"];
const JUMP_NUMBERS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const BLANK: Sign = { symbol: " ", tint: "dim" };
const REACHED: Sign = { ...LINE, symbol: "°", meaning: { en: "within reach", ko: "도달 가능" } };
const REACHED_PLAIN: Sign = { ...REACHED, symbol: "○" };
const BRACKET = { tint: "red", meaning: HIGHLIGHTED, sample: "[ ]" } as const;

/** The grid with some traces on it, a row of signs at a time. A cell is `pitch` signs wide, 1 to 3. */
export function* panelOf(
  scene: Scene,
  traces: ReadonlyMap<number, Trace>,
  bounds: Bounds,
  pitch: number,
): Generator<Sign[]> {
  const highlighted = new Set(scene.highlighted.map((cell) => indexAt(scene, cell)));
  for (let row = bounds.top; row <= bounds.bottom; row++) {
    const signs: Sign[] = [];
    for (let col = bounds.left; col <= bounds.right; col++) {
      const cell = { row, col };
      const trace = traces.get(indexAt(scene, cell));
      const middle = middleOf(scene, cell, trace, pitch);
      if (highlighted.has(indexAt(scene, cell))) {
        signs.push(...asMarked(middle, pitch));
        continue;
      }
      const [kind, isReached] = [scene.kindAt(cell), scene.deadEnd?.reaches(cell)];
      const padding = kind.solid && !isReached ? middle : BLANK;
      if (pitch > 2) signs.push(trace ? westOf(trace, middle, padding) : padding);
      signs.push(middle);
      const after = kind.labelled && isReached ? REACHED : padding;
      if (pitch > 1) signs.push(trace ? eastOf(trace, middle, padding) : after);
    }
    yield signs;
  }
}

function asMarked(middle: Sign, pitch: number): Sign[] {
  if (pitch > 2) return [{ ...BRACKET, symbol: "[" }, middle, { ...BRACKET, symbol: "]" }];
  const cross: Sign = { symbol: "×", tint: "red", meaning: HIGHLIGHTED };
  return pitch > 1 ? [middle, cross] : [cross];
}

function westOf(trace: Trace, middle: Sign, padding: Sign): Sign {
  return trace.landing ? jumpNumber(trace.landing) : (armOf(trace, WEST, middle) ?? padding);
}

function eastOf(trace: Trace, middle: Sign, padding: Sign): Sign {
  if (trace.takeOff) return jumpNumber(trace.takeOff.number);
  const noted = trace.badges.findLast((badge) => badge.suffix);
  return noted ? signOf(noted, noted.suffix!) : (armOf(trace, EAST, middle) ?? padding);
}

function armOf({ arms, entries }: Trace, side: number, middle: Sign): Sign | undefined {
  if (!(arms & (1 << side))) return undefined;
  // A letter or a badge hides the cell's arrow, so the line that leads in takes it.
  const leadsIn = entries & (1 << (side ^ 2)) && middle.tint !== LINE.tint;
  return leadsIn ? { ...LINE, symbol: ARROWS[side ^ 2]! } : LINE;
}

function jumpNumber(number: number): Sign {
  return { ...LINE, symbol: JUMP_NUMBERS[number % 10]!, meaning: JUMP, sample: "↘¹ ¹○" };
}

function middleOf(scene: Scene, cell: Cell, trace: Trace | undefined, pitch: number): Sign {
  if (!scene.chart.real(cell)) return BLANK;
  const letter = scene.lettersAt(cell)[0];
  if (letter) return { symbol: letter, tint: "bold" };
  const kind = scene.kindAt(cell);
  if (scene.deadEnd?.reaches(cell)) {
    // A letter could be taken for one of the problem's own.
    if (isPlain(kind)) return REACHED_PLAIN;
    if (!kind.labelled)
      return {
        ...LINE,
        symbol: "O",
        meaning: { en: `${kind.name} within reach`, ko: `도달 가능한 ${kind.name}` },
      };
  }
  // With no gaps between the cells, a dot on each would drown the route.
  if (!trace && isPlain(kind) && pitch === 1) return BLANK;
  if (!trace || kind.labelled)
    return { symbol: kind.symbol, tint: kind.tint, meaning: verbatim(kind.name) };
  const badge = trace.badges.find(({ symbol }) => symbol);
  if (badge) return signOf(badge, badge.symbol!);
  if (!kind.onRoute) return lineIn(cell, trace);
  const meaning = {
    en: `${kind.name} on the ${scene.theme.routeName}`,
    ko: `경로 위의 ${kind.name}`,
  };
  return { symbol: kind.onRoute, tint: kind.solid ? "yellow" : kind.tint, meaning };
}

function lineIn(cell: Cell, { arms, entries, rests, takeOff, landing, begins }: Trace): Sign {
  if (takeOff) {
    const along = (axis: keyof Cell): number => Math.sign(takeOff.to[axis] - cell[axis]) + 1;
    return { ...LINE, symbol: JUMP_ARROWS[along("row")]![along("col")]! };
  }
  if (landing) return { ...LINE, symbol: "○" };
  if (entries === 0)
    return {
      ...LINE,
      symbol: "○",
      meaning: begins
        ? { en: "start", ko: "시작" }
        : { en: "this part begins", ko: "이 구간의 시작" },
    };
  if (rests)
    return { ...LINE, symbol: "●", meaning: { en: "a move ends", ko: "이동이 끝나는 칸" } };
  if (arms === ALL_ARMS)
    return { ...LINE, symbol: "┼", meaning: { en: "crosses itself", ko: "교차" } };
  const joint = JOINTS[arms];
  if (joint) return { ...LINE, symbol: joint };
  const arrow = ARROWS[Math.log2(entries)];
  if (arrow) return { ...LINE, symbol: arrow };
  return {
    ...LINE,
    symbol: entries & (1 << EAST) ? "↔" : "↕",
    meaning: { en: "there and back", ko: "왕복" },
  };
}

function signOf({ tint = "bold", meaning }: Badge, symbol: string): Sign {
  return { symbol, tint, meaning };
}
