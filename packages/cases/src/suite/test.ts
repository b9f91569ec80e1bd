import type { Case, TestData } from "../../data/test-data.js";

/** One input file of the secret data. */
export interface Test {
  /** The file's name, without its number and ending. */
  readonly name: string;
  /** What it is for, in a sentence. */
  readonly purpose: string;
  readonly cases: readonly Case[];
  /** The ids of the mistakes that the table lists it under. */
  readonly catches: readonly string[];
}

/** So many cases for one file, or a single one where that is all that a file holds. */
export function fileOf(data: TestData, count: number, make: (index: number) => Case): Case[] {
  return Array.from({ length: data.limits.manyCases ? count : 1 }, (_, index) => make(index));
}
