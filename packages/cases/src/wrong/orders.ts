/** Every order of the items. */
export function permutations<T>(items: readonly T[]): T[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, index) =>
    permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]),
  );
}

/** Every order in which a program can try the four headings. */
export const HEADING_ORDERS: readonly (readonly number[])[] = permutations([0, 1, 2, 3]);

/** Headings as their initials, for a solver's name. */
export function initials(headings: readonly number[]): string {
  return headings.map((heading) => "NESW"[heading]).join("");
}
