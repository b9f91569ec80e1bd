import type { Cell } from "@gridwalk/grid-core";
import type { Language, Problem, Puzzle } from "@gridwalk/problem";
import type { Art } from "./art.js";
import { chartOf } from "./chart.js";
import { columnsOf } from "./columns.js";
import type { Embedding, Numbering, ProgramFailure, Setting } from "./html/data.js";
import { dataOf, pageOf } from "./html/document.js";
import { recordingOf } from "./html/recording.js";
import { checkedCases, checkedSteps, ELSEWHERE, excessOf, type Format } from "./limits.js";
import { type Scene, sceneOf } from "./scene.js";
import { sceneAsSvg } from "./svg/poster.js";
import { shapesOf } from "./svg/shapes.js";
import { type CompactPicture, compactPicture } from "./text/compact.js";
import { widthAt } from "./text/frame.js";
import type { Colours } from "./text/signs.js";
import { sceneAsText, type TextOptions } from "./text/text.js";

export type { ColourScheme, PlayerMessage } from "./html/data.js";
export type { Art, CompactPicture, Format, Numbering, ProgramFailure, TextOptions };
export { checkedCases, ELSEWHERE, excessOf };

/** What to draw with. A problem needs no art. */
export interface Subject {
  readonly problem: Problem;
  readonly art?: Art | undefined;
  /** Left out, it is English. */
  readonly language?: Language;
  /** Set where a page must hold nothing of the problem file's code, nor its path. */
  readonly hidesCode?: boolean;
}

export interface CompactOptions {
  readonly colours: Colours;
  /** The most columns that any line may take, and the most lines for the grid. */
  readonly width: number;
  readonly height: number;
  /** Cells to point at. */
  readonly highlighted?: readonly Cell[] | undefined;
  /** A second route, from its start, to draw where it leaves the right one. */
  readonly otherRoute?: readonly Cell[] | undefined;
}

// Text, SVG and the page throw a "too-large" Failure past the limits in limits.ts.

/** The answer, the grid with its route, and each leg of the route in words. */
export function drawText(subject: Subject, puzzle: Puzzle, options: TextOptions): string {
  return sceneAsText(solved("text", subject, puzzle), options);
}

/** One small picture of the right route, for a report; or undefined if the grid does not fit. */
export function drawCompact(
  { problem, art, language }: Subject,
  puzzle: Puzzle,
  { colours, width, height, highlighted, otherRoute }: CompactOptions,
): CompactPicture | undefined {
  const size = puzzle.isLine ? undefined : chartOf(puzzle);
  if (size && (widthAt(size, 1) > width || size.rows >= height)) return undefined;
  const scene = sceneOf(problem, art?.theme, puzzle, [...(problem.route(puzzle) ?? [])], {
    highlighted,
    otherRoute,
    language,
  });
  const picture = compactPicture(scene, colours, width);
  return picture.grid.length <= height &&
    picture.grid.every((line) => !puzzle.isLine || columnsOf(line) <= width)
    ? picture
    : undefined;
}

/** A whole SVG file. `title` says where the puzzle comes from. */
export function drawSvg(subject: Subject, puzzle: Puzzle, title: string): string {
  const { problem, art } = subject;
  // A problem's own art shows the state on the grid. Without it, only words can.
  const parts = { title, shapes: shapesOf(problem, art), listsLegs: !art };
  return sceneAsSvg(solved("SVG", subject, puzzle), parts);
}

/**
 * A whole HTML file that plays, searches and edits the cases, and shows how a program failed on
 * them. It holds the problem file, and throws a "bad-problem" Failure if that imports something.
 * With `hidesCode` it holds none of the file, and so can neither search nor edit.
 */
export function drawPage(
  subject: Subject,
  puzzles: Iterable<Puzzle>,
  title: string,
  failure?: ProgramFailure,
  numbering?: Numbering,
): string {
  return page(subject, puzzles, title, { failure, numbering });
}

/**
 * The same page for an iframe, whose parent shows the heading and the report. It still points at
 * the cells of the failure, and it posts each `PlayerMessage` to the parent.
 */
export function drawEmbeddedPage(
  subject: Subject,
  puzzles: Iterable<Puzzle>,
  { failure, scheme }: Embedding & Pick<Setting, "failure"> = {},
): string {
  return page(subject, puzzles, "", { failure, embedding: { scheme } });
}

function page(
  { problem, art, hidesCode, language = "en" }: Subject,
  puzzles: Iterable<Puzzle>,
  title: string,
  more: Omit<Setting, "language">,
): string {
  const cases = checkedCases("HTML", puzzles);
  const setting = { ...more, language };
  return hidesCode
    ? pageOf(problem, undefined, title, recordingOf(problem, cases, setting))
    : pageOf(problem, art, title, dataOf(problem, cases, setting));
}

function solved(format: Format, { problem, art, language }: Subject, puzzle: Puzzle): Scene {
  return sceneOf(problem, art?.theme, puzzle, checkedSteps(format, problem, puzzle), { language });
}
