// What to say when a learner's input or program is refused.
import { InputError } from "@gridwalk/grid-core";
import {
  Failure,
  InputFailure,
  inEachLanguage,
  inLanguage,
  type Note,
  type Translated,
} from "@gridwalk/problem";

/** What a message calls a pasted input. */
export const THE_INPUT: Translated = { en: "this input", ko: "입력" };

/** An expected error as a note. Any other is thrown again. */
export function noteOn(error: unknown): Note {
  if (!(error instanceof Failure || error instanceof InputError)) throw error;
  const place = error instanceof InputError && {
    en: `Line ${error.line} of the input: `,
    ko: `입력의 ${error.line}번째 줄: `,
  };
  const words = inEachLanguage((language) => {
    const { message, hint } = inLanguage(error, language);
    return `${place ? place[language] : ""}${message}${hint ? `\n${hint}` : ""}`;
  });
  return {
    ...words,
    code: error.code,
    line: error instanceof InputFailure ? error.fault.line : undefined,
  };
}
