import type { Random } from "@gridwalk/cases";

/** A C++ program with one change. */
export interface Mutant {
  /** Where the change is, and what it is. */
  readonly name: string;
  readonly code: string;
}

const SWAPS: Readonly<Record<string, readonly string[]>> = {
  "<": ["<=", ">"],
  "<=": ["<"],
  ">": [">=", "<"],
  ">=": [">", "=="],
  "==": ["!=", ">="],
  "!=": ["==", "<"],
  "&&": ["||"],
  "||": ["&&"],
  "+": ["-"],
  "-": ["+"],
  true: ["false"],
  false: ["true"],
  continue: ["break"],
};

/** What may be changed, and what into. An operator has a blank on each side, as a template has not. */
const CHANGES: readonly (readonly [RegExp, (text: string) => readonly string[]])[] = [
  [/(?<= )([<>]=?|[=!]=|&&|\|\||[+-])(?= )|\b(true|false|continue)\b/g, (text) => SWAPS[text]!],
  [/(?<![\w'.])\d+\b/g, (text) => [1, -1].map((change) => `(${Number(text) + change})`)],
  [/(?<=^ +)(if \(.*\) continue|[\w.]+(\[.*\])* [+|]?= .*);$/g, () => [";"]],
];

/** Every mutant of a program, in a random order. Some may not build, and some may still be right. */
export function mutantsOf(code: string, random: Random): Mutant[] {
  const lines = code.split("\n");
  const all = lines.flatMap((whole, at) => {
    const line = whole.replace(/^#.*|\/\/.*/, "");
    return CHANGES.flatMap(([pattern, replacements]) =>
      [...line.matchAll(pattern)].flatMap(({ 0: text, index }) =>
        replacements(text).map((other) => ({
          name: `${at + 1}:${index + 1} "${text}" to "${other}"`,
          code: lines
            .with(at, line.slice(0, index) + other + line.slice(index + text.length))
            .join("\n"),
        })),
      ),
    );
  });
  return random.shuffled(all);
}
