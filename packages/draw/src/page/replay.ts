import { type Recording, replayed } from "../html/recording.js";
import { Board } from "./board.js";
import { Chooser } from "./chooser.js";
import { CopyPanel } from "./copy.js";
import { byId } from "./dom.js";
import { FailurePanel, pointersIn } from "./failure.js";
import { bindKeys } from "./keys.js";
import { say } from "./language.js";
import { bindPinch } from "./pinch.js";
import { Player } from "./player.js";
import { RouteView } from "./views/route.js";
import { narrate } from "./views/view.js";

/** Plays recorded routes in assets/page.html, and hides each part of it that needs the rules. */
export function replay({ layout, cases, failure, numbering }: Recording): void {
  for (const part of document.querySelectorAll("[data-needs-rules]")) {
    part.setAttribute("hidden", "");
  }
  Object.assign(byId("board"), {
    role: "img",
    ariaLabel: say({ en: "Grid", ko: "격자" }),
  }).removeAttribute("tabindex");

  let view: RouteView;
  const board = new Board(() => {});
  const player = new Player({
    onStep: (step) => narrate(view.tell(step)),
    onFrame: (position) => board.moveTo(position),
  });
  const copy = new CopyPanel(cases[0]?.argument !== undefined);
  const chooser = new Chooser(cases.length, open, numbering);
  const failurePanel = failure && new FailurePanel(failure, cases.length, open);

  function open(index: number): void {
    const recording = cases[index]!;
    const scene = replayed(layout, recording, pointersIn(failure, index));
    view = new RouteView(scene);
    const step = failure ? view.last : 0;
    byId("answer").textContent = recording.words.answer.heading;
    chooser.select(index);
    failurePanel?.update(index, []);
    copy.show(
      recording.argument ?? failure?.input ?? recording.input,
      failure?.input ? cases.length : 1,
    );
    board.reset(scene);
    board.show(scene, view, step);
    player.load(view.last, step);
  }

  chooser.name(
    0,
    cases.map((each) => ({ ...each, answer: each.words.answer.heading })),
  );
  chooser.markFailing(failure?.failingCase ?? null);
  bindPinch(board);
  bindKeys(player, { zoom: (steps) => board.zoom(steps) });
  open(failure?.failingCase ?? 0);
}
