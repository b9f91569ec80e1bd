import { InvalidArgumentError, Option } from "commander";

/** Parses a flag's value as a whole number within limits. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export function seedOption(): Option {
  return new Option("--seed <N>", "the same seed gives the same cases")
    .argParser(wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .default(1);
}
