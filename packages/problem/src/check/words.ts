import { LANGUAGES } from "../language.js";
import type { Layout } from "../layout.js";
import type { ProblemFile } from "../problem-file.js";
import { Expect } from "./expect.js";

const TEXTS = ["title", "statement", "input", "noRoute", "unreached", "stepOff"];
const NOUNS = ["cells", "places", "numbers", "fields", "actions"];
const COUNTS = ["cost", "spent", "answer"];

/** Checks a file's `statement`, `labels` and `words`. Only `rules` can tell the names of the fields. */
export function checkWords(file: ProblemFile, layout: Layout, path: string): void {
  const expect = new Expect(path);
  const names: Record<string, string[]> = {
    cells: [...new Set(layout.kinds.map(({ name }) => name))],
    numbers: [...Object.keys(file.input.numbers ?? {}), ...(layout.layers ? ["layers"] : [])],
  };
  checkLabels(expect, "labels", file.labels);
  const languages = Object.entries(expect.object("words", file.words ?? {}, LANGUAGES));
  for (const [language, given] of languages) {
    const words = expect.object(`words.${language}`, given, [
      ...[...TEXTS, ...NOUNS, ...COUNTS],
      ...["values", "why"],
    ]);
    for (const [key, value] of Object.entries(words)) {
      const field = `words.${language}.${key}`;
      if (TEXTS.includes(key)) expect.text(field, value);
      else if (COUNTS.includes(key)) checkCount(expect, field, value, key !== "answer");
      else if (key === "values") checkLabels(expect, field, value);
      else if (key === "why") expect.function(field, value);
      else {
        const nouns = Object.entries(expect.object(field, value, names[key]));
        for (const [name, noun] of nouns) expect.line(`${field}.${name}`, noun);
      }
    }
    if (words.title !== undefined) expect.line(`words.${language}.title`, words.title);
  }
  const hasOne = LANGUAGES.some((language) => file.words?.[language]?.statement);
  if (!hasOne || file.statement !== undefined) expect.text("statement", file.statement);
}

/** Each field of the state that the file has words for, after where it has them. */
export function fieldsNamedIn({ labels, words = {} }: ProblemFile): [string, string][] {
  const named = (where: string, table: object = {}): [string, string][] =>
    Object.keys(table).map((field) => [where, field]);
  return [
    ...named("labels", labels),
    ...Object.entries(words).flatMap(([language, { fields, values }]) => [
      ...named(`words.${language}.fields`, fields),
      ...named(`words.${language}.values`, values),
    ]),
  ];
}

function checkLabels(expect: Expect, field: string, value: unknown = {}): void {
  for (const [name, labels] of Object.entries(expect.object(field, value))) {
    const holds = Array.isArray(labels) || typeof labels === "function";
    expect.that(holds, `${field}.${name}`, labels, "a list of words, or a function");
  }
}

function checkCount(expect: Expect, field: string, value: unknown, needsNumber: boolean): void {
  const forms: unknown[] = Array.isArray(value) && value.length === 2 ? value : [value];
  const holds = forms.every(
    (form) => typeof form === "string" && (form.includes("#") || !needsNumber),
  );
  expect.that(holds, field, value, 'a text with # for the number, or two: ["# day", "# days"]');
}
