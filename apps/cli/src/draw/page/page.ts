import type { Cell } from "@gridwalk/grid-core";
import type { Board } from "@gridwalk/grid-core/internal";
import type { Step } from "../../problems/problem.js";
import { type Scene, sceneOf } from "../scene.js";
import { centreOf } from "../svg/markup.js";
import { BoardView } from "./board.js";
import { byId, setAvailable } from "./dom.js";
import type { Exhibit } from "./exhibit.js";
import { History } from "./history.js";
import { Inspector } from "./inspector.js";
import { bindKeys } from "./keys.js";
import { type Brush, edited, endAt, type Layout } from "./layout.js";
import { bindChooser, bindCopy, narrate, showInput } from "./panels.js";
import { Player } from "./player.js";
import { bindTools } from "./tools.js";

/** Brings assets/page.html to life, for the cases that it holds. */
export function openPage<Name extends string>(exhibit: Exhibit<Board, Step, Name>): void {
  const { picture } = exhibit;
  const layouts: Layout[] = JSON.parse(byId("cases").textContent);
  const histories = layouts.map((layout) => new History(layout));
  const view = new BoardView();
  const inspector = new Inspector(exhibit);
  let history: History;
  let scene: Scene;
  let cursor: Cell;
  let tell: (step: number) => void;
  /** The window follows the route's head, except while the reader is at work somewhere else. */
  let follows = true;

  const player = new Player({
    onStep: (step) => tell(step),
    onFrame(position) {
      const step = Math.floor(position);
      const [from, to = from] = scene.steps.slice(step, step + 2);
      const pose = from && to ? exhibit.pose(from, to, position - step) : {};
      const head = view.moveTo(step, position - step, pose);
      if (head && follows) view.reveal(head);
    },
  });

  function staying(redraw: () => void): void {
    follows = false;
    redraw();
    follows = true;
  }

  /** Solves the very text that can be copied, so the two cannot disagree. */
  function solve(step: number): void {
    const { start, goal } = history.current;
    const input = exhibit.write(history.current);
    const puzzle = picture.solver.parse(input)[0]!;
    // A format may not say which end is which, so each keeps the letter that it had.
    scene = {
      ...sceneOf(picture, puzzle, picture.solver.findRoute(puzzle)?.steps ?? []),
      start,
      goal,
    };
    tell = narrate(scene);
    showInput(input);
    view.draw(scene);
    inspector.load(scene, puzzle);
    inspector.choose(cursor);
    view.outline(cursor);
    staying(() => player.load(scene.steps.length - 1, step));
    setAvailable("undo", history.canUndo);
    setAvailable("reset", history.current !== history.original);
    byId("edited").hidden = history.current === history.original;
  }

  function openCase(index: number): void {
    history = histories[index]!;
    cursor = history.current.goal;
    byId("notice").textContent = "";
    view.zoom(-Infinity);
    solve(0);
  }

  function edit(change: () => void): void {
    const before = history.current;
    byId("notice").textContent = "";
    change();
    if (history.current !== before) solve(Infinity);
  }

  function apply(brush: Brush, cell: Cell): void {
    const result = edited(picture, history.current, cell, brush);
    if (typeof result === "string") byId("notice").textContent = result;
    else history.change(result);
  }

  function choose(cell: Cell): void {
    if (!history.current.rows[cell.row]?.[cell.col]) return;
    cursor = cell;
    view.outline(cell);
    inspector.choose(cell);
    if (byId("board").matches(":focus-visible")) view.reveal(centreOf(cell));
  }

  function redraw(): void {
    view.draw(scene);
    staying(() => player.redraw());
  }

  function zoom(steps: number): void {
    view.zoom(steps);
    redraw();
    view.reveal(centreOf(cursor));
  }

  const undo = (): void => edit(() => history.undo());

  bindChooser(layouts, openCase);
  bindCopy();
  bindKeys(player, { zoom, undo });
  bindTools(picture, {
    cellUnder: (event) => view.cellUnder(event),
    endAt: (cell) => endAt(history.current, cell),
    cursor: () => cursor,
    choose,
    beginStroke: () => history.beginStroke(),
    apply: (brush, cells) =>
      edit(() => {
        for (const cell of cells) apply(brush, cell);
      }),
  });
  byId("undo").onclick = undo;
  byId("reset").onclick = () => {
    history.beginStroke();
    edit(() => history.change(history.original));
  };
  byId("zoom-in").onclick = () => zoom(1);
  byId("zoom-out").onclick = () => zoom(-1);
  openCase(0);
  addEventListener("resize", redraw);
}
