// The shape of a problem file. It ships as the command's types, so it imports nothing, and every
// name in it must keep working in later releases.

/** The default export of a problem file. `Field` names the fields of its state. `Answer` is `string` for a table. */
export interface ProblemFile<Field extends string = string, Answer = number | null> {
  /** One short line, such as "one-wall". */
  readonly name: string;
  /** The task, for each language that has none in `words`. */
  readonly statement?: string;
  /** The problem's own words, in English, Korean or both. All that is shown takes them from here. */
  readonly words?: { readonly en?: Words<Field>; readonly ko?: Words<Field> };
  /** What a program may use on one input file. */
  readonly limits: { readonly seconds: number; readonly megabytes: number };
  readonly input: Input;
  /** True for a case that the judge may set; otherwise false, or the reason in one language or both. */
  legal?(puzzle: Puzzle, helpers: Helpers): boolean | string | { en: string; ko: string };
  /** True for a legal case that gridwalk must never make itself, as a test or a counterexample. */
  avoid?(puzzle: Puzzle, helpers: Helpers): boolean;
  rules(puzzle: Puzzle, helpers: Helpers): Rules<Field>;
  /**
   * The text for one case. `cost` is null if there is no route, and cases count from 1. A table comes
   * as its text, with a space between two numbers.
   */
  output(cost: Answer, caseNumber: number): string | number;
  /** Words for a field's values: a list, or a function of the value. */
  readonly labels?: Labels<Field>;
  /** Inputs to show with the statement. Their answers come from the rules. */
  readonly samples?: readonly string[];
  /** Inputs that every judged program gets, and that the statement does not show. */
  readonly tests?: readonly string[];
  /** Makes an input of one case, of about this size. A case that is not legal is passed over. */
  generate?(request: GenerateRequest): string;
  /** Set if a program may be a function named `solution`, which gets the grid. */
  readonly function?: SolutionFunction;
  /** The path, from this file's folder, of a right program. `export` puts it in the package. */
  readonly solution?: string;
}

/** For each field, a word for each of its values: a list, or a function of the value. */
export type Labels<Field extends string = string> = {
  readonly [Name in Field]?: readonly string[] | ((value: number) => string);
};

/** A text in which # stands for a number, such as "#일"; or its two forms: ["# day", "# days"]. */
export type Count = string | readonly [one: string, many: string];

/** A problem's words in one language. Any may be left out. */
export interface Words<Field extends string = string> {
  readonly title?: string;
  /** The task in plain text, with a blank line between paragraphs. */
  readonly statement?: string;
  /** The Input section, with its limits. Left out, it is written from the file's `input`. */
  readonly input?: string;
  /** A noun for each kind of cell, by its name in `input.cells`: { floor: "unripe tomato" }. */
  readonly cells?: Readonly<Record<string, string>>;
  /** A noun for one place of each name in `input.places`, and for the hazard. */
  readonly places?: Readonly<Record<string, string>>;
  /** A noun for each of `input.numbers`. */
  readonly numbers?: Readonly<Record<string, string>>;
  /** A noun for each field of the state. */
  readonly fields?: { readonly [Name in Field]?: string };
  /** These take the place of `labels`. */
  readonly values?: Labels<Field>;
  /** A word for each action that `moves` names. */
  readonly actions?: Readonly<Record<string, string>>;
  /** What a cost counts: ["# step", "# steps"]. */
  readonly cost?: Count;
  /** How a route of that cost arrives, where "with 3 seconds" would be odd: "in # seconds". */
  readonly spent?: Count;
  /** What the printed number counts, if not the same as a cost. For a table, what it shows. */
  readonly answer?: Count;
  /** Why the printed number is not the cost. Left out, it is like "12 cells, so 11 steps". */
  why?(cost: number): string;
  /** What it means that there is no route: "some tomato never ripens". */
  readonly noRoute?: string;
  /** What to call a cell that the search never reaches: "never ripens". */
  readonly unreached?: string;
  /** Set if a route ends with one more step, off the grid: what to call that step. */
  readonly stepOff?: string;
}

/** The one parameter of `solution`, and whether a row of it is a list of numbers or a string. */
export interface SolutionFunction {
  readonly parameter: string;
  readonly rows: "numbers" | "strings";
}

/** What a problem file's own generator is called with. */
export interface GenerateRequest {
  readonly rows: number;
  readonly cols: number;
  /** A whole number from `least` to `most`, both included. It comes from the seed. */
  random(least: number, most: number): number;
}

/** The characters of one kind of cell. In a spaced grid, a list may hold longer ones: ["-1"]. */
export type Glyphs = string | readonly string[];

/** Both ends are included. */
export type Range = readonly [least: number, most: number];

/** A whole number, or the name of another number of the input, such as "rows". */
export type Limit = number | string;

/** How an input is laid out, and what the judge allows in it. */
export interface Input {
  /** Set if the input begins with the number of cases. */
  readonly cases?: Range;
  /** Set if cases follow one another up to this line, such as "0 0". */
  readonly until?: string;
  /**
   * The lines of one case. "grid" stands for the rows of the grid, and any other line names its
   * numbers: ["rows cols k", "grid", "start.row start.col"]. With no "grid", every cell is floor.
   */
  readonly lines: readonly string[];
  /** The limits of each number. The size is `rows` and `cols`, or `side` for a square. A line has none. */
  readonly numbers?: Readonly<Record<string, readonly [least: Limit, most: Limit]>>;
  /** The characters for each kind of cell. `floor` is plain ground, and `wall` is in the way. */
  readonly cells?: { readonly floor: Glyphs; readonly [kind: string]: Glyphs };
  /** Where things stand. List the start first, and then the goal. */
  readonly places?: Readonly<Record<string, Place>>;
  /** Set if "grid" stands for several layers, one after another. `lines` names their number `layers`. */
  readonly layers?: Range;
  /** Set if a blank line follows each layer, the last too. */
  readonly blankAfterLayer?: boolean;
  /** Set for a line of points from 0 to this, in place of a grid. A point is a `col` of row 0. */
  readonly lastPoint?: number;
  /** Set if a space stands between the cells of a row. */
  readonly spaced?: boolean;
  /** Set if any other visible character is floor too. */
  readonly othersAreFloor?: boolean;
  /** Set if the border of the grid is all wall. */
  readonly walled?: boolean;
  /** Set if the judge sets only cases that have a route. */
  readonly alwaysRoute?: boolean;
}

/**
 * One of:
 * - a character that stands in the grid once, such as "S";
 * - a corner: "top left", "top right", "bottom left" or "bottom right";
 * - a character that stands there `count` times, which gives a list of cells in reading order;
 * - two numbers in `lines`, NAME.row and NAME.col, which count `from` 0 or 1;
 * - on a line, "point": one number in `lines`, under the place's own name.
 *
 * A place stands on floor, and a character never stands on another place. `on` changes that: it
 * names the kinds of cell that a corner or two numbers may be on, or the places for a character.
 */
export type Place =
  | string
  | { readonly glyph: string; readonly count: number | Range; readonly on?: readonly string[] }
  | { readonly corner: string; readonly on?: readonly string[] }
  | { readonly from: number; readonly on?: readonly string[] };

/** Rows and columns count from 0, from the top left. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** The grid as the input spells it. */
export interface Grid {
  readonly rows: number;
  readonly cols: number;
  /** The character in a cell, or undefined off the grid. */
  at(cell: Cell): string | undefined;
  /** Every cell that holds this character, in reading order. */
  findAll(glyph: string): Cell[];
}

/** One case: its grid and size, and each of its numbers and places under its own name. */
export interface Puzzle {
  readonly grid: Grid;
  readonly rows: number;
  readonly cols: number;
  // biome-ignore lint/suspicious/noExplicitAny: a JSDoc type cannot learn these from `input`.
  readonly [name: string]: any;
}

/** A cell, and a whole number for each field. */
export type State<Field extends string = string> = Cell & { readonly [Name in Field]: number };

/** The search that gives the answer. */
export interface Rules<Field extends string = string> {
  /**
   * What to remember beside the cell: each field, and how many values it takes, from 0.
   * Two fields named like `blueRow` and `blueCol` are drawn as a second moving piece.
   */
  readonly state?: { readonly [Name in Field]: number };
  readonly starts: readonly State<Field>[];
  /** What every route pays before its first move, such as the toll of the start. */
  readonly startCost?: number;
  /**
   * Calls `go` for each move. The cost is 1 if left out. A move off the grid is dropped. The third
   * argument is the cost so far. Moves may depend on it if to arrive sooner is never worse.
   */
  moves(
    from: State<Field>,
    go: (to: State<Field>, cost?: number, action?: string) => void,
    ...cost: number[]
  ): void;
  /** Whether a route ends here. Give either this or `answer`. */
  goal?(state: State<Field>): boolean;
  /**
   * The answer from a search of the whole grid: a number, null, or a table with a number for each
   * cell. `costOf` gives a cell's least cost, or null if it is out of reach.
   */
  answer?(costOf: (cell: Cell) => number | null): number | null | readonly (readonly number[])[];
  /** Something that spreads, for the pictures. `reaches` gives the cost at which it gets to a cell. */
  readonly hazard?: { readonly name: string; reaches(cell: Cell): number };
  /** A bound on the cost from a state to the goal, which is never too high. It makes the search quicker. */
  estimate?(state: State<Field>): number;
  /** The most states that a search may reach. */
  readonly maxStates?: number;
  /** A route that costs more than this counts as no route. */
  readonly maxCost?: number;
}

/** Headings are 0 north, 1 east, 2 south and 3 west. */
export interface Helpers {
  /** The cells next to this one that are on the grid: up to four, or six with layers. */
  around(cell: Cell): Cell[];
  /** A cell's layer, from 0. Its `row` counts on through all the layers. */
  layerOf(cell: Cell): number;
  /** The next cell in that heading. It may be off the grid. */
  ahead(cell: Cell, heading: number): Cell;
  turnLeft(heading: number): number;
  turnRight(heading: number): number;
  /** Whether two cells, or the cells of two states, are one. */
  same(a: Cell, b: Cell): boolean;
  /** Gives each cell's fewest steps from any of the sources, over open cells; or Infinity. */
  distancesFrom(sources: readonly Cell[], isOpen: (cell: Cell) => boolean): (cell: Cell) => number;
}
