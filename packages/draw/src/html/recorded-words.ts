// A problem file's words may be functions, so a page with no code gets what they gave for its case.
import type { AnswerInWords, Layout } from "@gridwalk/problem";
import type { Scene } from "../scene.js";
import { cellsByCost } from "../spread.js";
import type { Words } from "../words.js";

/** Pairs, since an id such as "__proto__" is no safe key. */
type Table = readonly (readonly [id: string, word: string])[];

export interface RecordedWords
  extends Pick<Words, "language" | "title" | "unreached" | "stepOff" | "hasUnit"> {
  readonly cells: Table;
  readonly places: Table;
  readonly fields: Table;
  readonly actions: Table;
  /** By "field value", for the states on the route alone. */
  readonly values: Table;
  /** By the cost as text, since JSON has no NaN. */
  readonly costs: Table;
  readonly answer: AnswerInWords;
}

export function recordedWords({ kinds, places }: Layout, scene: Scene): RecordedWords {
  const { words, steps, fields, spread } = scene;
  const { language, title, unreached, stepOff, hasUnit } = words;
  const tableOf = (ids: readonly string[], wordFor: (id: string) => string): Table =>
    [...new Set(ids)].map((id) => [id, wordFor(id)]);
  const costs = [
    Number.NaN,
    0,
    ...steps.map(({ cost }) => cost),
    ...(spread ? cellsByCost(spread).keys() : []),
  ];
  return {
    ...{ language, title, unreached, stepOff, hasUnit },
    cells: tableOf(
      kinds.map(({ name }) => name),
      words.cell,
    ),
    places: tableOf(
      places.map(({ name }) => name),
      words.place,
    ),
    fields: tableOf(fields.parts, words.field),
    actions: tableOf(
      steps.map(({ action }) => action),
      words.action,
    ),
    values: fields.others.flatMap(({ name }) =>
      [...new Set(steps.map(({ state }) => state[name]!))].map(
        (value) => [`${name} ${value}`, words.value(name, value)] as const,
      ),
    ),
    costs: tableOf(costs.map(String), (cost) => words.cost(Number(cost))),
    answer: words.answer(scene.answer),
  };
}

export function replayedWords(recorded: RecordedWords): Words {
  const lookUp = (table: Table): ((id: string | number) => string) => {
    const words = new Map(table);
    return (id) => words.get(`${id}`) ?? `${id}`;
  };
  const value = lookUp(recorded.values);
  return {
    ...recorded,
    cell: lookUp(recorded.cells),
    place: lookUp(recorded.places),
    field: lookUp(recorded.fields),
    action: lookUp(recorded.actions),
    value: (field, number) => value(`${field} ${number}`),
    cost: lookUp(recorded.costs),
    answer: () => recorded.answer,
  };
}
