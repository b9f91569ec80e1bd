import type { Cell } from "@gridwalk/grid-core";
import type {
  Layout,
  Place,
  Problem,
  Puzzle,
  Step,
  Translated,
  TunedSolver,
} from "@gridwalk/problem";
import type { Words } from "./words.js";

// A `shape` is the id of an SVG element, drawn around the origin in a cell that is 60 units wide.

/** A colour in a terminal. */
export type Tint = "green" | "cyan" | "magenta" | "yellow" | "red" | "dim" | "bold";

/** How a kind of cell is shown. */
export interface KindStyle {
  readonly name: string;
  /** Its name in the problem file, where that is the English label of its tool. */
  readonly id?: string;
  readonly shape?: string;
  /** Whether the shape holds a label, which the route's line must not cross out. */
  readonly labelled?: true;
  /** Whether the shape follows the variables that `pose` gives. */
  readonly moves?: true;
  /** As a terminal shows it. A solid cell's symbol fills its whole width. */
  readonly symbol: string;
  readonly tint: Tint;
  readonly solid?: true;
  /** What a terminal shows in place of the line, where the route passes. */
  readonly onRoute?: string;
}

export interface PlaceStyle {
  readonly letter: string;
  /** Its character in the input, where that is not the letter. */
  readonly glyph?: string;
  /** As for a kind of cell. */
  readonly id?: string;
  readonly name: string;
}

/** A sign of what happens in a cell of the route. */
export interface Badge {
  readonly meaning: Translated;
  /** A badge with no shape is only for a terminal, which cannot draw what it tells. */
  readonly shape?: string;
  /** How far the shape is turned clockwise. */
  readonly degrees?: number;
  /** Whether it stands in the cell's corner, and not on the line. */
  readonly aside?: true;
  /** Whether its shape is as large as a cell. Otherwise it is a badge, a third of that. */
  readonly fillsCell?: true;
  /** In a terminal, `symbol` takes the line's place and `suffix` follows it. */
  readonly symbol?: string;
  readonly suffix?: string;
  readonly tint?: Tint;
}

/** A run of steps, told in a few words. */
export interface Leg {
  readonly text: string;
  readonly last: Step;
}

/** What can be reached where no goal can, and the reason in a sentence or two. */
export interface DeadEnd {
  reaches(cell: Cell): boolean;
  readonly why: string;
}

export type KindAt = (cell: Cell) => KindStyle;

/** How a problem is shown, in every form and one language. It also runs in the page, so it uses nothing of Node. */
export interface Theme {
  /** By the kind's character in the input. */
  readonly kinds: Readonly<Record<string, KindStyle>>;
  /** `index` is the place's among all those of the puzzle. */
  place(place: Place, index: number): PlaceStyle;
  /** What the line is called in English. */
  readonly routeName: string;
  /** Every badge, in the legend's order. */
  readonly badges: readonly Badge[];
  /** The badges that one step earns, given its neighbours. */
  badgesAt(steps: readonly Step[], index: number): Badge[];
  legs(steps: readonly Step[], kindAt: KindAt): Leg[];
  /** What one step does, in a few words. */
  action(steps: readonly Step[], index: number, kindAt: KindAt): string;
  /** The state that the grid hides, in a few words. */
  state(step: Step): string;
  /** One value of one field, to head a row or a column of a table. */
  value(field: string, value: number): string;
  deadEnd(problem: Problem, puzzle: Puzzle): DeadEnd;
  /** The shapes that the page shows at the head of the route, and beside the state's words. */
  readonly figure?: string;
  readonly dial?: string;
  /** The CSS variables that move the shapes, `part` of the way from one step to the next. */
  pose?(from: Step, to: Step, part: number): Record<string, string>;
}

/** What a bundled problem may add to the picture that follows from its file. */
export interface Art {
  readonly theme: (words: Words) => Partial<Theme>;
  /** An SVG document with the theme's shapes and their styles. */
  readonly shapes: string;
  /** A script that sets `globalThis.gridwalkExtras` for the page. */
  readonly script: string;
}

/** What the page gets from an art's script. */
export interface PageExtras {
  readonly theme: Art["theme"];
  tuned(layout: Layout): TunedSolver;
}

declare global {
  var gridwalkExtras: PageExtras | undefined;
}
