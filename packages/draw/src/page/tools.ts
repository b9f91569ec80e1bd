import { ahead, type Cell } from "@gridwalk/grid-core";
import { sameCell } from "../../cells.js";
import { capitalised } from "../../words.js";
import type { Picture } from "../picture.js";
import { swatchOf } from "../svg/ground.js";
import { escaped, ORIGIN, placed } from "../svg/markup.js";
import { letterOf } from "../svg/overlay.js";
import { byId, icon } from "./dom.js";
import type { Brush } from "./layout.js";

const ARROW_KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/** What the tools work on. It ignores cells off the grid. One Undo takes back a whole stroke. */
export interface Canvas {
  cellUnder(event: MouseEvent): Cell;
  endAt(cell: Cell): "start" | "goal" | undefined;
  cursor(): Cell;
  choose(cell: Cell): void;
  beginStroke(): void;
  apply(brush: Brush, cells: readonly Cell[]): void;
}

/** Offers a tool for each kind of cell and each end, and works them by pointer and keyboard. */
export function bindTools(picture: Picture, canvas: Canvas): void {
  const board = byId("board");
  const brushes: Brush[] = [...picture.terrains, "start", "goal"];
  const tools = byId("tools");
  tools.insertAdjacentHTML(
    "beforeend",
    brushes.map((each, at) => buttonOf(picture, each, at)).join(""),
  );
  const chosen = (): Brush | undefined =>
    brushes[Number(tools.querySelector<HTMLInputElement>(":checked")!.value)];
  tools.onchange = () => board.classList.toggle("editing", chosen() !== undefined);

  let stroke: { brush: Brush; at: Cell } | undefined;
  board.onpointerdown = (event) => {
    const cell = canvas.cellUnder(event);
    if (event.button !== 0) return;
    // An end can be dragged whatever the tool, except by a finger that may mean to scroll.
    const grabs = event.pointerType !== "touch" || chosen() !== undefined;
    const brush = (grabs && canvas.endAt(cell)) || chosen();
    if (!brush) return;
    board.setPointerCapture(event.pointerId);
    stroke = { brush, at: cell };
    canvas.beginStroke();
    canvas.apply(brush, [cell]);
  };
  board.onpointermove = (event) => {
    const cell = canvas.cellUnder(event);
    if (!stroke || sameCell(cell, stroke.at)) return;
    canvas.apply(stroke.brush, cellsAfter(stroke.at, cell));
    stroke.at = cell;
  };
  board.onlostpointercapture = () => {
    stroke = undefined;
  };
  board.onclick = (event) => canvas.choose(canvas.cellUnder(event));

  board.onkeydown = (event) => {
    const heading = ARROW_KEYS.indexOf(event.key);
    const brush = chosen();
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (heading >= 0) {
      for (let count = event.shiftKey ? 10 : 1; count > 0; count--) {
        canvas.choose(ahead(canvas.cursor(), heading));
      }
    } else if (brush && (event.key === "Enter" || event.key === " ")) {
      canvas.beginStroke();
      canvas.apply(brush, [canvas.cursor()]);
    } else return;
    event.preventDefault();
  };
}

function buttonOf(picture: Picture, brush: Brush, value: number): string {
  const [drawing, name] =
    typeof brush === "string"
      ? [placed(ORIGIN, 1.6, letterOf(picture[brush].letter)), picture[brush].name]
      : [swatchOf(brush), brush.name];
  const input = `<input type="radio" name="tool" value="${value}">`;
  return `<label>${input}${icon(drawing)}${escaped(capitalised(name))}</label>`;
}

/** The cells on the way to `to`, so that a quick stroke leaves no gaps. */
function cellsAfter(from: Cell, to: Cell): Cell[] {
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.col - from.col));
  return Array.from({ length }, (_, index) => ({
    row: Math.round(from.row + ((to.row - from.row) * (index + 1)) / length),
    col: Math.round(from.col + ((to.col - from.col) * (index + 1)) / length),
  }));
}
