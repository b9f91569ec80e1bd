import { counted } from "@gridwalk/problem";

/** A plain program uses at most half of the limit, so it also passes on a slower machine. */
const SPARE = 2;

/** The limit, in whole seconds, for a plain program that needs this long. */
export function limitFor(plainSeconds: number): number {
  return Math.ceil(SPARE * plainSeconds);
}

/** A warning, if the limit is less than the tests call for. */
export function tooShort(seconds: number, needed: number): string[] {
  if (seconds >= needed) return [];
  return [
    `Warning: a right program in Python or Java may take longer than ${counted(seconds, "second")}. These tests call for ${needed}.`,
  ];
}
