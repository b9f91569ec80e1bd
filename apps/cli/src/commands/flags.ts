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

const MOST_SECONDS = 86_400;

/** Parses a flag's value as seconds, to the millisecond, which is how judges keep a limit. */
export function seconds(least = 0.001): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (value >= least && value <= MOST_SECONDS) return Math.round(value * 1000) / 1000;
    throw new InvalidArgumentError(
      `Expected a number of seconds from ${least} to ${MOST_SECONDS}.`,
    );
  };
}

export function seedOption(): Option {
  return new Option("--seed <N>", "the same seed gives the same cases")
    .argParser(wholeNumber(0))
    .default(1);
}
