import { lossOf, type SearchRun, STATES_AT_ONCE, spreading } from "@gridwalk/faults";
import { fieldsOfPart, inFull, type Problem, statesPerCell } from "@gridwalk/problem";
import { charted, isCharted } from "../chart.js";
import { isWholeSearch, type Scene } from "../scene.js";
import type { Searches } from "../search/moment.js";
import { compare } from "./comparison.js";
import { byId, messageOf } from "./dom.js";
import { say } from "./language.js";

/** A long search waits for this pause in the editing. */
const PAUSE_MS = 300;

const SEARCHING = { en: "Searching…", ko: "탐색하는 중…" };
const TOO_MANY = {
  en: "This grid has too many states to show. Try a smaller one.",
  ko: "이 격자는 너무 커서 탐색 과정을 보여 줄 수 없습니다. 더 작은 격자로 해 보세요.",
};

/** Searches every state of the open case, and again without the field that the reader picks. */
export class Searcher {
  /** The searches, or a sentence that says why there are none. */
  result: Searches | string = say(SEARCHING);
  readonly #problem: Problem;
  readonly #onResult: () => void;
  readonly #picker = byId<HTMLSelectElement>("left-out");
  #scene!: Scene;
  #timer = 0;

  /** `onResult` is called for a result that comes after `load` has returned. */
  constructor(problem: Problem, onResult: () => void) {
    this.#problem = problem;
    this.#onResult = onResult;
    this.#picker.onchange = () => {
      this.#begin(this.#search(typeof this.result === "string" ? undefined : this.result.full));
      onResult();
    };
  }

  load(scene: Scene): void {
    this.#scene = scene;
    this.#offerFields();
    this.#begin(this.#search());
  }

  /** Finishes a small search at once, and a large one a slice at a time. */
  #begin(search: Generator<void, Searches | string>): void {
    const { source, fields } = this.#scene;
    const { rows, cols } = inFull(this.#problem.layout, source);
    const goOn = (): void => {
      const { done, value } = search.next();
      if (done) {
        this.#report(value);
        this.#onResult();
      } else this.#timer = window.setTimeout(goOn);
    };
    clearTimeout(this.#timer);
    if (rows * cols * statesPerCell(fields.all) < STATES_AT_ONCE) {
      this.#report(search.next().value!);
      return;
    }
    this.#report(say(SEARCHING));
    this.#timer = window.setTimeout(goOn, PAUSE_MS);
  }

  #offerFields(): void {
    const { parts } = this.#scene.fields;
    const picked = this.#picker.value;
    this.#picker.replaceChildren(
      new Option(say({ en: "none", ko: "없음" }), ""),
      ...parts.map(
        (name) => new Option(this.#scene.words.field(name), name, false, name === picked),
      ),
    );
    byId("compare").hidden = parts.length === 0 || isWholeSearch(this.#scene);
  }

  *#search(known?: SearchRun): Generator<void, Searches | string> {
    const { source, fields } = this.#scene;
    const puzzle = inFull(this.#problem.layout, source);
    const picked = this.#picker.value;
    try {
      const rules = this.#problem.rules(puzzle);
      const full = known ?? this.#charted(yield* spreading(puzzle, rules), true);
      if (!full) return say(TOO_MANY);
      const leftOut = fieldsOfPart(fields, picked);
      const partial = picked
        ? this.#charted(yield* spreading(puzzle, rules, leftOut), false)
        : undefined;
      const isWrong = partial && partial.answer !== full.answer;
      return { full, partial, loss: isWrong ? lossOf(this.#scene, partial, leftOut) : undefined };
    } catch (error) {
      // This search goes on past the goal, where the rules may never have been run.
      return say({
        en: `The rules fail in a search of every state: ${messageOf(error)}`,
        ko: `끝까지 탐색하는 중에 문제의 규칙에서 오류가 났습니다: ${messageOf(error)}`,
      });
    }
  }

  /** A line shows the points of one best route only, so that stands for any other. */
  #charted(run: SearchRun | undefined, isRight: boolean): SearchRun | undefined {
    const { source, chart, steps } = this.#scene;
    if (!run || !isCharted(source)) return run;
    const route = source.isLine ? (isRight ? steps : []) : run.route.map(chart.shown);
    return { ...run, route, reached: charted(chart, source, run.reached, undefined) };
  }

  #report(result: Searches | string): void {
    this.result = result;
    byId("costs").ariaBusy = `${result === say(SEARCHING)}`;
    compare(this.#scene, result, this.#picker.value);
  }
}
