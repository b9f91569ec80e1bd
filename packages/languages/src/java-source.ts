import { type Edit, withEdits } from "./code.js";

const LITERALS_AND_COMMENTS =
  /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[\s\S]*?\*\//g;

const DECLARATION = /(?<!\.)\b(?:class|enum|interface|record)\s+([\p{L}\w$]+)/gu;

/** Stands for a character of a name, so that no class file's name depends on the locale. */
const ESCAPED = /_u([\da-f]{4})_/g;

export interface MainMethod {
  /** The classes round it, from the outside in. A file of Java 25 may have none. */
  readonly classes: readonly { readonly name: string; readonly index: number }[];
  /** Whether it is `static void main(String[])`, the only form before Java 25. */
  readonly isClassic: boolean;
  readonly index: number;
  /** What stands before its name, such as `public static`. */
  readonly modifiers: string;
}

/** Blanks the comments and the insides of literals, and keeps every position. */
export function bareCode(text: string): string {
  const blank = (part: string): string => part.replace(/[^\n]/g, " ");
  return text.replace(LITERALS_AND_COMMENTS, (part) =>
    part[0] === "/" ? blank(part) : `"${blank(part.slice(1, -1))}"`,
  );
}

/**
 * The source as it is compiled, line for line, with these edits: no top-level class is public, so
 * any file name will do, and names are ASCII.
 */
export function portableJava(text: string, more: readonly Edit[]): string {
  const edits = [...more];
  let depth = 0;
  for (const { 0: token, index } of bareCode(text).matchAll(/[{}]|\bpublic\b|[^\0-\x7f]/g)) {
    const to = index + token.length;
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (token !== "public") edits.push({ from: index, to, text: asciiNames(token) });
    else if (depth === 0) edits.push({ from: index, to, text: "      " });
  }
  return withEdits(text, edits);
}

export function asciiNames(names: string): string {
  const escaped = (char: string): string =>
    `_u${char.charCodeAt(0).toString(16).padStart(4, "0")}_`;
  return names.replace(/[^\0-\x7f]/g, (char) => (/\p{L}/u.test(char) ? escaped(char) : char));
}

/** Undoes the change of names, in a message. */
export function originalNames(message: string): string {
  return message.replace(ESCAPED, (_, hex: string) => String.fromCharCode(Number(`0x${hex}`)));
}

/** The names of the classes that bare code declares. */
export function declaredIn(bare: string): Set<string> {
  return new Set([...bare.matchAll(DECLARATION)].map((match) => match[1]!));
}

export function packageIn(bare: string): { name: string; index: number } | undefined {
  const match = /\bpackage\s+([\p{L}\w$.\s]+);/u.exec(bare);
  return match ? { name: match[1]!.replace(/\s/g, ""), index: match.index } : undefined;
}

/** The method that starts the program, in bare code. */
export function mainIn(bare: string): MainMethod | undefined {
  const tokens = new RegExp(`[{}]|${DECLARATION.source}|\\bvoid\\s+main\\s*\\(([^)]*)`, "gu");
  const enclosing: (MainMethod["classes"][number] | undefined)[] = [];
  const found: MainMethod[] = [];
  let declared: (typeof enclosing)[number];
  for (const { 0: token, 1: name, 2: parameters, index } of bare.matchAll(tokens)) {
    if (token === "{") enclosing.push(declared);
    else if (token === "}") enclosing.pop();
    else if (parameters !== undefined) {
      const modifiers = bare.slice(0, index).split(/[;{}]/).at(-1)!;
      const isClassic = /\bstatic\b/.test(modifiers) && /\bString\b/.test(parameters);
      const classes = enclosing.filter((each) => each !== undefined);
      found.push({ classes, isClassic, index, modifiers });
    }
    declared = name ? { name, index } : undefined;
  }
  const rank = ({ classes, isClassic }: MainMethod): number =>
    2 * Number(isClassic) + Number(/^(Main|Solution)$/.test(classes.at(-1)?.name ?? ""));
  return found.sort((a, b) => rank(b) - rank(a))[0];
}
