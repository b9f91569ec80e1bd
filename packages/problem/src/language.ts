export const LANGUAGES = ["en", "ko"] as const;

/** A language that gridwalk speaks. */
export type Language = (typeof LANGUAGES)[number];

/** A text, or a dictionary of them, in every language. One that is missing is a type error. */
export type Translated<Text = string> = Readonly<Record<Language, Text>>;

/** Something said of a program, in every language. Code tells notes apart by `code`, never by their words. */
export interface Note extends Translated {
  readonly code: string;
  /** What to do about it. A table leaves this out. */
  readonly advice?: Translated;
  /** What went into the words. It is plain data. */
  readonly values?: readonly unknown[];
  /** The line of the program that it points at, counted from 1. */
  readonly line?: number | undefined;
  /** The text of that line, where it is to be shown below the note. */
  readonly quote?: string;
}

/** What is wrong with an input, and what would be right. */
export interface Complaint {
  readonly message: string;
  readonly hint: string;
}

/** A complaint in English that carries its Korean. */
export interface Complaints extends Complaint {
  readonly ko: Complaint;
}

export function complaints(
  en: readonly [string, string],
  ko: readonly [string, string],
): Complaints {
  return { message: en[0], hint: en[1], ko: { message: ko[0], hint: ko[1] } };
}

/** The words for the things in an input, which is all that a reader needs of a `Wording`. */
export interface Nouns {
  readonly language: Language;
  cell(name: string): string;
  place(name: string): string;
  number(name: string): string;
}

export function inEachLanguage<Text = string>(
  textIn: (language: Language) => Text,
): Translated<Text> {
  return { en: textIn("en"), ko: textIn("ko") };
}

/** Someone else's words, such as a compiler's or a problem file's. */
export function verbatim(text: string): Translated {
  return inEachLanguage(() => text);
}

/** Each Korean particle's form after a vowel, by its form after a consonant. */
const AFTER_VOWEL = { 은: "는", 이: "가", 을: "를", 으로: "로", 과: "와" } as const;

/** A number that ends in 0 is read with 영, 십, 백, 천 or 만 last, and each ends in a consonant. */
const DIGITS_AS_READ = "영일이삼사오육칠팔구";

/** The final ㄹ, after which 으로 is 로 too. */
const RIEUL = "\u11af";

/** "3을", "2를". Where the spelling does not tell the last sound, both are given: "None을(를)". */
export function withParticle(word: string | number, particle: keyof typeof AFTER_VOWEL): string {
  const last = `${word}`.replace(/["')\]]+$/, "").slice(-1);
  const syllable = last.replace(/\d/, (digit) => DIGITS_AS_READ[Number(digit)]!);
  if (!/[가-힣]/.test(syllable)) return `${word}${particle}(${AFTER_VOWEL[particle]})`;
  const final = syllable.normalize("NFD")[2];
  const isOpen = !final || (particle === "으로" && final === RIEUL);
  return `${word}${isOpen ? AFTER_VOWEL[particle] : particle}`;
}
