import { InvalidArgumentError, Option } from "commander";

/** Parses a flag's value as a whole number within limits. */
export function wholeNumber(
  least: number,
  most: number = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    const end = most === Number.MAX_SAFE_INTEGER ? "up" : `to ${most}`;
    throw new InvalidArgumentError(`Expected a whole number from ${least} ${end}.`);
  };
}

export function seedOption(): Option {
  return new Option("--seed <N>", "the same seed gives the same cases")
    .argParser(wholeNumber(0))
    .default(1);
}
