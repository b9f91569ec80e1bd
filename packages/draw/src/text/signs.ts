import { runsOf, type Translated } from "@gridwalk/problem";
import type { Tint } from "../art.js";

/** A function for each colour of a terminal, such as picocolors gives. */
export type Colours = Readonly<Record<Tint, (text: string) => string>>;

/** A character or a number, how it is coloured, and what the legend says of it. */
export interface Sign {
  readonly symbol: string;
  readonly tint: Tint;
  readonly meaning?: Translated;
  /** What stands for it in the legend, if that is not the symbol. */
  readonly sample?: string;
}

export const LINE: Sign = { symbol: "─", tint: "magenta" };
export const HIGHLIGHTED = { en: "highlighted", ko: "표시한 칸" };
export const JUMP = { en: "jump 1 and its landing", ko: "1번 점프와 착지" };
export const OTHER_ROUTE = { en: "the other route", ko: "다른 경로" };

export function painted(signs: readonly Sign[], colours: Colours): string {
  return runsOf(signs, (a, b) => a.tint === b.tint)
    .map((run) => colours[run[0]!.tint](run.map(({ symbol }) => symbol).join("")))
    .join("");
}
