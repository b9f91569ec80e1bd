/** Words of code, names of tools and units, which a Korean programmer writes in English too. */
const CODE =
  `gridwalk solution main return break continue exit assert visited row col INF INT_MAX DP
  dx dy nx ny next count time list pop input float inf legal Python JavaScript Java MB MiB UTF ASCII
  BOM CR LF`.split(/\s+/);

/** The English words in a Korean text, other than those of code and those that `allowed` holds. */
export function englishIn(text: string, ...allowed: string[]): string[] {
  const wordsOf = (each: string): string[] => each.match(/[A-Za-z][A-Za-z_]+/g) ?? [];
  const known = new Set([...CODE, ...allowed.flatMap(wordsOf)]);
  // An index, as in visited[row][col][heading], is code too.
  return wordsOf(text.replace(/\[\w+\]/g, "")).filter((word) => !known.has(word));
}
