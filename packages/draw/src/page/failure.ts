import {
  capitalised,
  escapeControls,
  escapeLines,
  listed,
  type Translated,
} from "@gridwalk/problem";
import type { ProgramFailure } from "../html/data.js";
import type { Reported } from "../scene.js";
import { byId, element } from "./dom.js";
import { pageLanguage, say } from "./language.js";

/** How many lines of output are shown before the first difference, and in all. */
const LINES_BEFORE = 100;
const MOST_LINES = 200;
const LONGEST_LINE = 300;
const COLUMNS_BEFORE = 16;

const BLANK_LINE: Translated = { en: "(blank line)", ko: "(빈 줄)" };
const NOTHING: Translated = { en: "(nothing)", ko: "(없음)" };
const THE_END: Translated = { en: "(the end)", ko: "(끝)" };

/** What a report adds to the scene of the case at this index. It points only at the failing one. */
export function pointersIn(failure: ProgramFailure | undefined, index?: number): Reported {
  const isFailing = failure && (failure.failingCase ?? 0) === index;
  return { ...(isFailing && failure), language: pageLanguage() };
}

/** The panel that tells how a program failed, for as long as the page shows the input that it failed on. */
export class FailurePanel {
  readonly #failure: ProgramFailure;
  readonly #cases: number;
  readonly #open: (index: number) => void;

  constructor(failure: ProgramFailure, cases: number, open: (index: number) => void) {
    this.#failure = failure;
    this.#cases = cases;
    this.#open = open;
    const { verdict, verdictWords, mistake, evidence } = failure;
    byId("failure").hidden = false;
    byId("verdict").textContent = verdict;
    byId("verdict-words").textContent = capitalised(verdictWords);
    byId("evidence").append(...evidence.map((sentence) => element("li", sentence)));
    byId("mistake").hidden = !mistake;
    byId("mistake-id").textContent = mistake?.id ?? "";
    byId("mistake-text").textContent = mistake?.text ?? "";
    const { notes, hint, warnings, excerpts } = failure;
    const paragraph = (text: string): HTMLElement => element("p", escapeLines(text));
    byId("notes").append(...notes.map(paragraph));
    byId("further").append(
      ...(hint ? [element("h3", hint.title), paragraph(hint.text)] : []),
      ...warnings.map(paragraph),
      ...excerpts.flatMap(({ title, text }) => [
        element("h3", title),
        element("pre", escapeLines(text.replaceAll("\t", " ").trimEnd())),
      ]),
    );
    showOutputs(failure);
  }

  /** `edited` lists the cases that are no longer as the program got them. */
  update(open: number, edited: readonly number[]): void {
    const wanted = edited.includes(open) ? open : (edited[0] ?? this.#failure.failingCase ?? open);
    byId("failure").classList.toggle("stale", edited.length > 0);
    byId("claim").textContent = say(this.#claim(open, edited));
    byId("to-failure").hidden = wanted === open;
    byId("to-failure").textContent = say({
      en: `Open case ${wanted + 1}`,
      ko: `${wanted + 1}번 케이스 열기`,
    });
    byId("to-failure").onclick = () => this.#open(wanted);
  }

  #claim(open: number, edited: readonly number[]): Translated {
    const { program, failingCase } = this.#failure;
    const cases = this.#cases;
    if (edited.length > 1) {
      const which = edited.map((index) => `${index + 1}`);
      return {
        en: `You have edited cases ${listed(which)}, and ${program} has not been run on them. Reset each of them to bring the report back.`,
        ko: `${which.join(", ")}번 케이스를 수정했고, 수정한 입력으로는 ${program} 프로그램을 실행하지 않았습니다. 각 케이스에서 초기화를 누르면 채점 결과가 다시 나옵니다.`,
      };
    }
    if (edited[0] === open) {
      return {
        en: `You have edited the input, and ${program} has not been run on it. Reset brings the report back.`,
        ko: `입력을 수정했고, 수정한 입력으로는 ${program} 프로그램을 실행하지 않았습니다. 초기화를 누르면 채점 결과가 다시 나옵니다.`,
      };
    }
    if (edited[0] !== undefined) {
      return {
        en: `You have edited case ${edited[0] + 1}, and ${program} has not been run on it. Open that case, and Reset brings the report back.`,
        ko: `${edited[0] + 1}번 케이스를 수정했고, 수정한 입력으로는 ${program} 프로그램을 실행하지 않았습니다. 그 케이스를 열고 초기화를 누르면 채점 결과가 다시 나옵니다.`,
      };
    }
    if (cases === 1)
      return { en: `${program} fails on this input.`, ko: `이 입력이 ${program}의 반례입니다.` };
    if (failingCase === null)
      return {
        en: `${program} fails on this input of ${cases} cases.`,
        ko: `케이스 ${cases}개로 된 이 입력이 ${program}의 반례입니다.`,
      };
    return failingCase === open
      ? {
          en: `${program} fails on case ${failingCase + 1} of ${cases}, shown here.`,
          ko: `케이스 ${cases}개 중 지금 보이는 ${failingCase + 1}번이 ${program}의 반례입니다.`,
        }
      : {
          en: `${program} fails on case ${failingCase + 1} of ${cases}. This is case ${open + 1}.`,
          ko: `케이스 ${cases}개 중 ${failingCase + 1}번이 ${program}의 반례입니다. 지금 보이는 것은 ${open + 1}번입니다.`,
        };
  }
}

/** Puts the two outputs side by side, with the first line that differs highlighted and in view. */
function showOutputs({ expected, actual }: ProgramFailure): void {
  const linesOf = (text: string): string[] =>
    text ? text.replace(/\r?\n$/, "").split(/\r?\n/) : [];
  const outputs = { expected: linesOf(expected), actual: linesOf(actual) };
  const [longer] = Object.values(outputs).sort((a, b) => b.length - a.length);
  const differs = longer!.findIndex((_, at) => outputs.expected[at] !== outputs.actual[at]);
  const first = Math.max(0, differs - LINES_BEFORE);
  const words = (line = ""): string => line.replace(/\s/g, "");
  const isInBlanks = words(outputs.expected[differs]) === words(outputs.actual[differs]);
  // The rows of a table may be far wider than the box, so each is shown from just before the difference.
  const [right = "", printed = ""] = [outputs.expected[differs], outputs.actual[differs]];
  const column = [...right].findIndex((char, at) => char !== printed[at]);
  const from = column > COLUMNS_BEFORE ? right.lastIndexOf(" ", column - COLUMNS_BEFORE) + 1 : 0;
  for (const [id, lines] of Object.entries(outputs)) {
    const shown: (Node | string)[] = lines.slice(first, first + MOST_LINES).map((line, at) => {
      const text = escapeControls((from > 0 ? "…" : "") + line.slice(from, from + LONGEST_LINE));
      if (first + at !== differs) return `${text}\n`;
      return element("mark", (isInBlanks ? text.replaceAll(" ", "␣") : text) || say(BLANK_LINE));
    });
    if (lines.length === 0) shown.push(element("i", say(NOTHING)));
    else if (lines.length === differs) shown.push(element("i", say(THE_END)));
    const box = byId(id);
    box.append(first > 0 ? "…\n" : "", ...shown, lines.length > first + MOST_LINES ? "…" : "");
    const differing = box.querySelector<HTMLElement>("mark, i");
    if (differing) box.scrollTop = differing.offsetTop - box.clientHeight / 2;
  }
}
