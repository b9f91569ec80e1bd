import type { LegendEntry, Point } from "../../svg/markup.js";
import type { Disc } from "../../svg/overlay.js";
import type { Sizes } from "../../svg/sizes.js";
import { byId } from "../dom.js";
import type { Viewport } from "../viewport.js";

/** A time that both views can show. Many steps of a route may share a cost, so it keeps its step. */
export interface Moment {
  readonly cost: number;
  readonly routeStep?: number;
}

export const START: Moment = { cost: -Infinity };
export const END: Moment = { cost: Infinity };

/** Something that the player can step through: the route, or the search. */
export interface View {
  readonly last: number;
  momentAt(step: number): Moment;
  /** The last step that is no later than a moment, or else the first. */
  stepAt(moment: Moment): number;
  tell(step: number): Narration;
  draw(sizes: Sizes, viewport: Viewport): Drawing;
}

/** The words for one step. */
export interface Narration {
  readonly heading: string;
  readonly words: string;
  readonly aside: string;
  /** How the answer follows, once the last step is reached. */
  readonly remark?: string | undefined;
}

/** A view as it is drawn at one size. */
export interface Drawing {
  readonly legend: readonly LegendEntry[];
  /** Whether the cells are too small for their numbers. */
  readonly hidesNumbers: boolean;
  /** Shows a position, which may lie between two steps. Gives where the figure is, if anywhere. */
  moveTo(position: number): Point | undefined;
  /** The places' discs, where they are drawn now. */
  discs(): readonly Disc[];
  onScroll?(): void;
}

/** From the bottom up. They are apart so that what moves does not redraw what does not. */
const LAYERS = ["ground", "lines", "signs", "letters", "head"] as const;

/** Fills the board's layers, and empties those left out. */
export function fillLayers(markup: Partial<Record<(typeof LAYERS)[number], string>>): void {
  for (const id of LAYERS) {
    byId(id).innerHTML = markup[id] ?? "";
    byId(id).removeAttribute("style");
  }
}

export function narrate({ heading, words, aside, remark = "" }: Narration): void {
  byId("state-cost").textContent = heading;
  byId("state-words").textContent = words;
  byId("state-step").textContent = aside;
  byId("state-remark").textContent = remark;
  byId("scrubber").ariaValueText = `${heading}. ${words}`;
}
