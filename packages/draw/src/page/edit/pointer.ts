import { ahead, type Cell } from "@gridwalk/grid-core";
import { sameCell } from "@gridwalk/problem";
import { centreOf, type Point } from "../../svg/markup.js";
import type { Board } from "../board.js";
import { byId } from "../dom.js";
import { cellUnder } from "../viewport.js";
import type { Editor, Stroke } from "./editor.js";

const ARROW_KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
/** How many pixels a press may slip and still be a click. */
const SLIP = 6;

/** A pointer that is down on the grid. */
interface Press {
  readonly event: PointerEvent;
  /** From the pointer to the middle of the cell that it holds, in the drawing's units. */
  readonly grip: Point;
  readonly begin: (() => Stroke) | undefined;
  stroke?: Stroke | undefined;
  /** Set once the pointer has gone further than a click may slip. */
  isDrag?: boolean;
  cell: Cell;
}

/** Lets a pointer and the keys choose cells and use tools. `onTap` follows a finger that inspects. */
export function bindPointer(board: Board, editor: Editor, onTap: () => void): void {
  const surface = byId("board");
  const { viewport } = board;
  let press: Press | undefined;
  let hasTapped = false;

  const draw = (held: Press, cells: readonly Cell[]): void => {
    held.stroke ??= held.begin?.();
    held.stroke?.(cells.filter(viewport.inView()));
  };
  const hasSlipped = ({ event }: Press, { clientX, clientY }: PointerEvent): boolean =>
    Math.hypot(clientX - event.clientX, clientY - event.clientY) > SLIP;
  const cancel = (): void => {
    if (press?.stroke) editor.cancelStroke();
    press = undefined;
  };

  surface.onpointerdown = (event) => {
    // A second finger means a pinch, so the first was never a stroke.
    if (!event.isPrimary) return cancel();
    if (event.button !== 0) return;
    if (!editor.finishTyping()) return;
    const point = viewport.pointUnder(event);
    // A disc may cover other cells, and stands for its own only if a drag would move its place.
    const disc = board.discUnder(point);
    const cell = disc && editor.placeAt(disc) ? disc : cellUnder(point);
    const tool = editor.tool();
    // With no tool, a finger may mean to scroll.
    const place = (tool || event.pointerType !== "touch") && editor.placeAt(cell);
    const middle = place ? centreOf(cell) : point;
    const grip = { x: middle.x - point.x, y: middle.y - point.y };
    const begin = place ? () => editor.beginDrag(place) : tool && (() => editor.beginStroke(tool));
    press = { event, grip, begin, cell };
    surface.setPointerCapture(event.pointerId);
    if (tool && !place && event.pointerType !== "touch") draw(press, [cell]);
  };
  surface.onpointermove = (event) => {
    if (press?.event.pointerId !== event.pointerId) return;
    press.isDrag ||= hasSlipped(press, event);
    if (!press.isDrag) return;
    if (!press.stroke) draw(press, [press.cell]);
    const { x, y } = viewport.pointUnder(event);
    const cell = cellUnder({ x: x + press.grip.x, y: y + press.grip.y });
    if (!press.stroke || sameCell(cell, press.cell)) return;
    draw(press, cellsAfter(press.cell, cell));
    press.cell = cell;
  };
  surface.onpointerup = (event) => {
    if (press?.event.pointerId !== event.pointerId) return;
    const tool = editor.tool();
    const cells = [press.cell].filter(viewport.inView());
    if (tool && !press.stroke) editor.beginStroke(tool)(cells);
    if (cells[0] && (press.stroke || !press.isDrag)) board.choose(cells[0]);
    hasTapped = !tool && event.pointerType === "touch";
    press = undefined;
  };
  // Any sooner, and the page would move under the finger, whose click would land on something else.
  surface.onclick = () => {
    if (hasTapped) onTap();
  };
  surface.onpointercancel = cancel;

  surface.onkeydown = (event) => {
    const heading = ARROW_KEYS.indexOf(event.key);
    const tool = editor.tool();
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (heading >= 0) {
      for (let count = event.shiftKey ? 10 : 1; count > 0; count--) {
        board.choose(ahead(board.cursor, heading));
      }
    } else if (tool && event.key === "Enter") editor.beginStroke(tool)([board.cursor]);
    else return;
    viewport.reveal(centreOf(board.cursor));
    event.preventDefault();
  };
}

/** The cells on the way to `to`, so that a quick stroke leaves no gaps. */
function cellsAfter(from: Cell, to: Cell): Cell[] {
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length }, (_, index) => ({
    row: Math.round(from.row + ((to.row - from.row) * (index + 1)) / length),
    col: Math.round(from.col + ((to.col - from.col) * (index + 1)) / length),
  }));
}
