import {
  capitalised,
  escapeControls,
  type Language,
  type Problem,
  rounded,
  type Wording,
} from "@gridwalk/problem";

/** The words of a problem that a picture uses. None of them can steer a terminal. */
export type Words = Pick<
  Wording,
  | "language"
  | "title"
  | "unreached"
  | "stepOff"
  | "hasUnit"
  | "cell"
  | "place"
  | "field"
  | "action"
  | "value"
  | "cost"
  | "answer"
>;

export function wordsOf(problem: Problem, language: Language): Words {
  const words = problem.words(language);
  return {
    language,
    title: escapeControls(words.title),
    unreached: escapeControls(words.unreached),
    stepOff: words.stepOff && escapeControls(words.stepOff),
    hasUnit: words.hasUnit,
    cell: (name) => escapeControls(words.cell(name)),
    place: (name) => escapeControls(words.place(name)),
    field: (name) => escapeControls(words.field(name)),
    action: (name) => escapeControls(words.action(name)),
    value: (field, value) => escapeControls(words.value(field, value)),
    cost: (cost) => escapeControls(words.cost(rounded(cost))),
    answer(answer) {
      const { printed, heading, why } = words.answer(
        typeof answer === "number" ? rounded(answer) : answer,
      );
      return { printed, heading: escapeControls(heading), why: why && escapeControls(why) };
    },
  };
}

/** When something happens: "after 3 minutes", "at cost 3", "3분 뒤". */
export function timeOf({ cost, hasUnit, language }: Words, time: number): string {
  const [en, ko] = hasUnit ? ["after", "뒤"] : ["at", "시점"];
  return { en: `${en} ${cost(time)}`, ko: `${cost(time)} ${ko}` }[language];
}

/** A cost with "n" for its number, for a legend: "n steps", "거울 n개". */
export function anyCost(words: Words): string {
  return words.cost(Number.NaN).replace("NaN", "n");
}

/** What a cost counts, to head a column: "steps", "거울". */
export function unitOf(words: Words): string {
  const [before = "", after = ""] = words.cost(Number.NaN).split("NaN");
  return before.trim() || after.trim().replace(/^(in|of) /, "");
}

/** A title as it leads an answer: "Maze:", but "Fire!". */
export function leadOf(title: string): string {
  return capitalised(/[.!?]$/.test(title) ? title : `${title}:`);
}
