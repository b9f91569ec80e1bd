import { type Cell, EAST, WEST } from "@gridwalk/grid-core";
import type { Colours } from "../../io/terminal.js";
import { runsOf } from "../../words.js";
import type { Mark, Tint } from "../picture.js";
import { lettersAt, type Scene } from "../scene.js";
import type { Visit } from "../visits.js";

/** A character, how it is coloured, and what the legend says of it. */
export interface Sign {
  readonly symbol: string;
  readonly tint: Tint;
  readonly meaning?: string;
}

/** The rows and columns to show, from the first to the last. */
export interface Window {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

/** What the route leaves in a cell. `arms` has a bit for each side that the line touches. */
interface Trace {
  readonly arms: number;
  readonly entering: number | undefined;
  readonly marks: readonly Mark[];
}

const ARROWS = "↑→↓←";
const BENDS: Record<number, string> = { 3: "└", 6: "┌", 9: "┘", 12: "┐" };
const ALL_ARMS = 15;
const BLANK: Sign = { symbol: " ", tint: "dim" };
export const LINE: Sign = { symbol: "─", tint: "magenta" };

/** One part of the route on the grid, as rows of signs. A cell is `pitch` signs wide, 1 to 3. */
export function panelOf(
  scene: Scene,
  part: readonly Visit[],
  window: Window,
  pitch: number,
): Sign[][] {
  const traces = tracesOf(scene, part);
  const rows: Sign[][] = [];
  for (let row = window.top; row <= window.bottom; row++) {
    const signs: Sign[] = [];
    for (let col = window.left; col <= window.right; col++) {
      const trace = traces.get(row * scene.cols + col);
      const middle = signAt(scene, { row, col }, trace, pitch);
      const padding = scene.terrainAt({ row, col }).solid ? middle : BLANK;
      const arm = (side: number): Sign => {
        if (!trace || !(trace.arms & (1 << side))) return padding;
        // A letter or a mark hides the cell's arrow, so the line that leads in takes it.
        const leadsIn = trace.entering === (side ^ 2) && middle.tint !== LINE.tint;
        return leadsIn ? { ...LINE, symbol: ARROWS[side ^ 2]! } : LINE;
      };
      const noted = trace?.marks.find((mark) => mark.suffix);
      if (pitch > 2) signs.push(arm(WEST));
      signs.push(middle);
      if (pitch > 1) signs.push(noted ? signOf(noted, noted.suffix!) : arm(EAST));
    }
    rows.push(signs);
  }
  return rows;
}

export function painted(signs: readonly Sign[], colours: Colours): string {
  return runsOf(signs, (a, b) => a.tint === b.tint)
    .map((run) => colours[run[0]!.tint](run.map(({ symbol }) => symbol).join("")))
    .join("");
}

function tracesOf({ picture, steps, cols }: Scene, part: readonly Visit[]): Map<number, Trace> {
  const traces = new Map<number, Trace>();
  for (const { row, col, first, last, entering, leaving } of part) {
    const earlier = traces.get(row * cols + col);
    let arms = earlier?.arms ?? 0;
    if (entering !== undefined) arms |= 1 << (entering ^ 2);
    if (leaving !== undefined) arms |= 1 << leaving;
    const marks = [...(earlier?.marks ?? [])];
    for (let index = first; index <= last; index++) marks.push(...picture.marksAt(steps, index));
    traces.set(row * cols + col, { arms, entering, marks });
  }
  return traces;
}

function signAt(scene: Scene, cell: Cell, trace: Trace | undefined, pitch: number): Sign {
  const letter = lettersAt(scene, cell)[0];
  if (letter) return { symbol: letter, tint: "bold" };
  const terrain = scene.terrainAt(cell);
  const plain = terrain === scene.picture.terrains[0];
  if (scene.deadEnd?.reaches(cell)) {
    const meaning = plain ? "within reach" : `${terrain.name} within reach`;
    return { ...LINE, symbol: plain ? "o" : "O", meaning };
  }
  // With no gaps between the cells, a dot on each would drown the route.
  if (!trace && plain && pitch === 1) return BLANK;
  if (!trace) return { symbol: terrain.symbol, tint: terrain.tint, meaning: terrain.name };
  const mark = trace.marks.find(({ symbol }) => symbol);
  if (mark) return signOf(mark, mark.symbol!);
  if (terrain.onRoute) {
    const meaning = `${terrain.name} on the ${scene.picture.routeName}`;
    return { symbol: terrain.onRoute, tint: terrain.tint, meaning };
  }
  if (trace.entering === undefined) return { ...LINE, symbol: "○", meaning: "this part begins" };
  if (trace.arms === ALL_ARMS) return { ...LINE, symbol: "┼", meaning: "crosses itself" };
  return { ...LINE, symbol: BENDS[trace.arms] ?? ARROWS[trace.entering]! };
}

function signOf({ tint = "bold", meaning }: Mark, symbol: string): Sign {
  return { symbol, tint, meaning };
}
