import type { Outcome } from "@gridwalk/judge";
import type { Call } from "./caller.js";

/** A harness prints a number as it is. After any other value, it prints this and the value's type. */
const TYPE_MARK = "\x1f";

const STRING_TYPES = ["str", "string", "String"];

/** A harness's run, with the returned value as its output, and that value's type if it is wrong. */
export function withReturned(outcome: Outcome, { takesText }: Call): Outcome {
  const at = outcome.stdout.lastIndexOf(TYPE_MARK);
  if (at < 0) return outcome;
  const [value, type] = [outcome.stdout.slice(0, at), outcome.stdout.slice(at + 1).trim()];
  const isString = STRING_TYPES.includes(type);
  // A table can only be returned as its text.
  if (isString && (takesText || /\d\s+-?\d/.test(value)))
    return { ...outcome, stdout: `${value}\n` };
  const shown = isString ? JSON.stringify(value) : value;
  return { ...outcome, stdout: `${shown}\n`, wrongType: type };
}
