import { type Problem, rounded } from "@gridwalk/problem";
import type { Art } from "../art.js";
import { type PageData, type ProgramFailure, unpacked } from "../html/data.js";
import { checkedSteps } from "../limits.js";
import { headline, type Scene, sceneOf } from "../scene.js";
import type { Searches } from "../search/moment.js";
import { centreOf } from "../svg/markup.js";
import { Board } from "./board.js";
import { Chooser } from "./chooser.js";
import { CopyPanel, refusalOf } from "./copy.js";
import { byId } from "./dom.js";
import { Editor } from "./edit/editor.js";
import { History } from "./edit/history.js";
import { bindPointer } from "./edit/pointer.js";
import { tellParent } from "./embedding.js";
import { FailurePanel, pointersIn } from "./failure.js";
import { inspect } from "./inspector.js";
import { bindKeys } from "./keys.js";
import { bindPinch } from "./pinch.js";
import { Player } from "./player.js";
import { Searcher } from "./searcher.js";
import { RouteView } from "./views/route.js";
import { SearchView } from "./views/search.js";
import { END, type Moment, narrate, START, type View } from "./views/view.js";

/** Brings assets/page.html to life: it holds the open case, and keeps every panel in step with it. */
export class App {
  readonly #problem: Problem;
  readonly #theme: Art["theme"] | undefined;
  readonly #failure: ProgramFailure | undefined;
  readonly #isEmbedded: boolean;
  readonly #histories: readonly History[];
  readonly #board = new Board(() => this.#inspect());
  readonly #player = new Player({
    onStep: (step) => this.#tell(step),
    onFrame: (position) => this.#board.moveTo(position),
  });
  readonly #searcher: Searcher;
  readonly #chooser: Chooser;
  readonly #copy: CopyPanel;
  readonly #failurePanel: FailurePanel | undefined;
  readonly #editor: Editor;
  #open: number;
  #scene: Scene;
  #view!: View;
  #step = 0;
  /** Where the reader last went. It outlasts a view that has no such step, or is not ready. */
  #moment = START;

  constructor(
    problem: Problem,
    theme: Art["theme"] | undefined,
    { cases, failure, numbering, embedding }: PageData,
  ) {
    const open = (index: number): void => this.#openCase(index);
    this.#problem = problem;
    this.#theme = theme;
    this.#failure = failure;
    this.#isEmbedded = embedding !== undefined;
    this.#histories = cases.map((each) => new History(unpacked(each)));
    this.#open = failure?.failingCase ?? 0;
    this.#scene = this.#solve();
    this.#searcher = new Searcher(problem, () =>
      this.#showsSearch ? this.#showView() : this.#inspect(),
    );
    this.#copy = new CopyPanel(problem.function !== undefined);
    this.#failurePanel = failure && new FailurePanel(failure, cases.length, open);
    this.#chooser = new Chooser(cases.length, open, numbering);
    this.#chooser.name(
      0,
      cases.map((each) => ({ ...each, answer: headline(this.#scene, each.answer) })),
    );
    this.#editor = new Editor(problem, this.#scene, () => {
      this.#scene = this.#solve();
      this.#showCase(END);
    });
    this.#bindControls();
    this.#openCase(this.#open, this.#scene);
  }

  get #showsSearch(): boolean {
    return byId<HTMLInputElement>("search-view").checked;
  }

  get #editedCases(): number[] {
    return this.#histories.flatMap(({ isEdited }, index) => (isEdited ? index : []));
  }

  get #isEdited(): boolean {
    return this.#editedCases.length > 0;
  }

  #bindControls(): void {
    const [board, editor] = [this.#board, this.#editor];
    byId("views").onchange = () => this.#showView();
    byId("to-loss").onclick = () => this.#goToLoss();
    bindPinch(board);
    bindPointer(board, editor, () => byId("cell").scrollIntoView({ block: "nearest" }));
    bindKeys(this.#player, {
      zoom: (steps) => board.zoom(steps),
      undo: () => editor.undo(),
      redo: () => editor.redo(),
      switchView: () => byId(this.#showsSearch ? "route-view" : "search-view").click(),
    });
  }

  #solve(): Scene {
    const puzzle = this.#histories[this.#open]!.current;
    const pointers = pointersIn(this.#failure, this.#isEdited ? undefined : this.#open);
    const steps = checkedSteps("HTML", this.#problem, puzzle);
    return sceneOf(this.#problem, this.#theme, puzzle, steps, pointers);
  }

  #openCase(index: number, solved?: Scene): void {
    this.#open = index;
    this.#scene = solved ?? this.#solve();
    this.#chooser.select(index);
    this.#board.reset(this.#scene);
    this.#editor.open(this.#histories[index]!);
    this.#showCase(this.#failure ? END : START);
  }

  #showCase(moment: Moment): void {
    const [scene, failure, isEdited] = [this.#scene, this.#failure, this.#isEdited];
    byId("answer").textContent = headline(scene);
    this.#chooser.name(this.#open, [{ ...scene.source, answer: headline(scene) }]);
    this.#chooser.markFailing(isEdited ? null : (failure?.failingCase ?? null));
    this.#failurePanel?.update(this.#open, this.#editedCases);
    // A program may fail on a case only because of those before it, so they are copied too.
    const isWhole = failure || this.#isEmbedded;
    const puzzles = isWhole ? this.#histories.map(({ current }) => current) : [scene.source];
    const input = (isEdited ? undefined : failure?.input) ?? this.#problem.input(puzzles);
    const copied = this.#problem.function ? this.#problem.argumentsOf(scene.source) : input;
    this.#copy.show(copied, puzzles.length, () => refusalOf(this.#problem, puzzles));
    if (this.#isEmbedded)
      tellParent({ type: "gridwalk:input", input, isEdited, answer: headline(scene) });
    this.#searcher.load(scene);
    this.#showView(moment);
  }

  #goToLoss(): void {
    const { lost } = (this.#searcher.result as Searches).loss!;
    this.#board.choose(lost);
    this.#showView({ cost: rounded(lost.cost), routeStep: this.#scene.steps.indexOf(lost) });
    this.#board.viewport.reveal(centreOf(lost));
  }

  #showView(moment = this.#moment): void {
    const scene = this.#scene;
    const view = this.#showsSearch
      ? new SearchView(scene, this.#searcher.result)
      : new RouteView(scene);
    const step = view.stepAt(moment);
    this.#view = view;
    document.body.classList.toggle("searching", this.#showsSearch);
    this.#board.show(scene, view, step);
    this.#player.load(view.last, step);
    this.#moment = moment;
    this.#inspect();
  }

  #tell(step: number): void {
    this.#step = step;
    narrate(this.#view.tell(step));
    if (this.#view.last > 0) this.#moment = this.#view.momentAt(step);
    if (this.#view instanceof SearchView) this.#inspect();
  }

  #inspect(): void {
    const now = this.#view instanceof SearchView ? this.#view.costAt(this.#step) : undefined;
    inspect(this.#scene, this.#searcher.result, this.#board.cursor, now);
  }
}
