import type { Cell } from "@gridwalk/grid-core";
import type { Board } from "@gridwalk/grid-core/internal";
import type { Step } from "../../problems/problem.js";
import { sceneOf } from "../scene.js";
import { byId, setAvailable } from "./dom.js";
import type { Exhibit } from "./exhibit.js";
import { History } from "./history.js";
import { Inspector } from "./inspector.js";
import { bindKeys } from "./keys.js";
import { type Brush, edited, endAt, holds, type Layout } from "./layout.js";
import { bindChooser, bindCopy, narrate, showInput } from "./panels.js";
import { Player } from "./player.js";
import { Stage } from "./stage.js";
import { bindTools } from "./tools.js";

/** Brings assets/page.html to life, for the cases that it holds. */
export function openPage<Name extends string>(exhibit: Exhibit<Board, Step, Name>): void {
  const { picture } = exhibit;
  const layouts: Layout[] = JSON.parse(byId("cases").textContent);
  const histories = layouts.map((layout) => new History(layout));
  let history: History;
  let cursor: Cell;
  let tell: (step: number) => void;
  const stage = new Stage(exhibit.pose);
  const inspector = new Inspector(exhibit);
  const player = new Player({
    onStep: (step) => tell(step),
    onFrame: (position) => stage.moveTo(position),
  });

  /** Solves the very text that can be copied, so the two cannot disagree. */
  function solve(standAt: "start" | "end"): void {
    const { start, goal } = history.current;
    const input = exhibit.write(history.current);
    const puzzle = picture.solver.parse(input)[0]!;
    const steps = picture.solver.findRoute(puzzle)?.steps ?? [];
    // A format may not say which end is which, so each keeps the letter that it had.
    const scene = { ...sceneOf(picture, puzzle, steps), start, goal };
    const last = Math.max(0, steps.length - 1);
    const step = standAt === "end" ? last : 0;
    tell = narrate(scene);
    showInput(input);
    stage.show(scene, step);
    player.load(last, step);
    inspector.load(scene, puzzle, cursor);
    setAvailable("undo", history.canUndo);
    setAvailable("reset", history.isEdited);
    byId("edited").hidden = !history.isEdited;
  }

  function openCase(index: number): void {
    history = histories[index]!;
    cursor = history.current.goal;
    byId("notice").textContent = "";
    stage.choose(cursor);
    stage.resetView(history.current.start);
    solve("start");
  }

  function edit(change: () => void): void {
    const before = history.current;
    byId("notice").textContent = "";
    change();
    if (history.current !== before) solve("end");
  }

  function apply(brush: Brush, cells: readonly Cell[]): void {
    for (const cell of cells) {
      const result = edited(picture, history.current, cell, brush);
      byId("notice").textContent = typeof result === "string" ? result : "";
      if (typeof result !== "string") history.change(result);
    }
  }

  const undo = (): void => edit(() => history.undo());
  byId("undo").onclick = undo;
  byId("reset").onclick = () => edit(() => history.reset());
  bindChooser(layouts, openCase);
  bindCopy();
  bindKeys(player, { zoom: (steps) => stage.zoom(steps), undo });
  bindTools(picture, {
    cellUnder: (event) => stage.cellUnder(event),
    endAt: (cell) => endAt(history.current, cell),
    cursor: () => cursor,
    choose(cell) {
      if (!holds(history.current, cell)) return;
      cursor = cell;
      stage.choose(cell);
      inspector.choose(cell);
    },
    beginStroke: () => history.beginStroke(),
    apply: (brush, cells) => edit(() => apply(brush, cells)),
  });
  openCase(0);
}
