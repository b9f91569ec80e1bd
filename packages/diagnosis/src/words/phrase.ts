// Experiments give phrases, which are data. Only this folder turns them into sentences.
import {
  inEachLanguage,
  type Language,
  type Note,
  type Problem,
  type Sort,
  type Translated,
} from "@gridwalk/problem";
import { EVIDENCE } from "./evidence.js";
import { HINTS } from "./hints.js";
import { KOREAN_EVIDENCE } from "./korean/evidence.js";
import { KOREAN_HINTS } from "./korean/hints.js";
import { KOREAN_TRAITS } from "./korean/traits.js";
import { KOREAN_LEADS, LEADS } from "./leads.js";
import { TRAITS } from "./traits.js";

type Words = typeof EVIDENCE & typeof HINTS & typeof TRAITS & typeof LEADS;

const WORDS: Translated<Words> = {
  en: { ...EVIDENCE, ...HINTS, ...TRAITS, ...LEADS },
  ko: { ...KOREAN_EVIDENCE, ...KOREAN_HINTS, ...KOREAN_TRAITS, ...KOREAN_LEADS },
};

/** Something to say: the code of its words, and the values that go into them. */
export interface Phrase {
  readonly code: keyof Words;
  readonly values: readonly unknown[];
}

function isPhrase(value: unknown): value is Phrase {
  return typeof value === "object" && value !== null && "code" in value;
}

/** Where words take a text, another phrase may stand. */
type Values<Given> = {
  [At in keyof Given]: string extends Given[At] ? Given[At] | Phrase : Given[At];
};

export function say<Code extends keyof Words>(
  code: Code,
  ...values: Values<Parameters<Words[Code]>>
): Phrase {
  return { code, values };
}

/** The problem's own word for a thing, to stand in another phrase. */
export function wordFor(problem: Problem, sort: Sort, id: string): Phrase {
  return say("ownWords", problem.named(sort, id), id);
}

/** Equal for equal phrases. */
export function keyOfPhrase({ code, values }: Phrase): string {
  return `${code}(${values.map((value) => (isPhrase(value) ? keyOfPhrase(value) : value))})`;
}

function inWords({ code, values }: Phrase, language: Language): string {
  const words = WORDS[language][code] as (...values: unknown[]) => string;
  return words(...values.map((value) => (isPhrase(value) ? inWords(value, language) : value)));
}

export function noteOf(phrase: Phrase): Note {
  return { ...phrase, ...inEachLanguage((language) => inWords(phrase, language)) };
}
