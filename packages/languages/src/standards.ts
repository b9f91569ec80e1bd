/**
 * Tried in turn: old code may use a name that a newer standard has taken. C++23 and C++26 go by
 * their draft names, which more compilers know.
 */
export const STANDARDS = {
  c: ["gnu11", "gnu2x"],
  cpp: ["gnu++17", "gnu++14", "gnu++11", "gnu++20", "gnu++2b", "gnu++2c", "gnu++98"],
} as const;

/** Whether a compiler refused only because it is older than this standard. */
export function lacksStandard(refusal: string, standard: string): boolean {
  const isAboutFlag = (line: string): boolean =>
    line.includes("error: ") && line.includes(`-std=${standard}`);
  return isAboutFlag(refusal.split("\n")[0]!);
}

/**
 * We try several C++ versions, and show the errors of the one that gets furthest into `copy`. Counting
 * errors would mislead, since an early one hides many. At a tie, a later version wins only if it
 * drops errors and adds none.
 */
export function nearestRefusal(refusals: readonly string[], copy: string): string {
  const firstLine = (refusal: string): number => {
    const places = refusal.split("\n").filter((line) => line.startsWith(`${copy}:`));
    const first = places.find((line) =>
      /: +(error|required from|note: in instantiation)/.test(line),
    );
    // A refusal that names no line is the linker's, and so came after all of them.
    return first ? Number.parseInt(first.slice(copy.length + 1), 10) : Infinity;
  };
  const errorsIn = (refusal: string): Set<string> => new Set(refusal.match(/^.*?(?=: error: )/gm));
  return refusals.reduce((best, other) => {
    if (firstLine(other) !== firstLine(best))
      return firstLine(other) > firstLine(best) ? other : best;
    const [bests, others] = [errorsIn(best), errorsIn(other)];
    const isPart = others.size < bests.size && [...others].every((place) => bests.has(place));
    return isPart ? other : best;
  });
}
