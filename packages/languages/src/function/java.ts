import type { Note } from "@gridwalk/problem";
import type { Code } from "../code.js";
import { asciiNames, bareCode, mainIn, packageIn } from "../java-source.js";
import { atLine, lineAt } from "../warnings.js";
import harness from "./assets/GridwalkCall.java?raw";
import { type Call, type Caller, harnessOf, PRINTS, positionOf } from "./caller.js";

/** A method's name and its one parameter. A call has no type before the parameter's name. */
const DEFINITION = /\bsolution\s*\(([^(),]+[\s\].][\p{L}\w$]+[\s[\]]*)\)(?=[\w\s.,]*\{)/gu;
const MAIN = /\bvoid\s+main(?=\s*\()/g;
const READS = /\bSystem\s*\.\s*in\b|\bIO\s*\.\s*readln|\bFile\w*\s*\(/;

const CLASS = "Solution";
const TYPES = { numbers: "int[][]", strings: "String[]" };

const MISNAMED = {
  code: "class-name",
  en: `the class must be named ${CLASS}.`,
  ko: `클래스 이름은 ${CLASS}이어야 합니다.`,
  advice: {
    en: `A judge that calls your function takes no other name.`,
    ko: `함수를 호출하는 저지는 다른 이름을 받지 않습니다.`,
  },
};
const NESTED = {
  code: "nested-class",
  en: "this class must not be inside another.",
  ko: "이 클래스는 다른 클래스 안에 있으면 안 됩니다.",
  advice: {
    en: "A judge that calls your function will not find it there.",
    ko: "함수를 호출하는 저지는 중첩 클래스를 찾지 못합니다.",
  },
};
const PRIVATE = {
  code: "private-solution",
  en: "solution must not be private.",
  ko: "solution은 private이면 안 됩니다.",
  advice: {
    en: "A judge calls it from another class, so make it public.",
    ko: "저지가 다른 클래스에서 호출하므로 public으로 바꾸세요.",
  },
};

export const javaCaller: Caller = {
  outline(text) {
    const bare = bareCode(text);
    return {
      readsAt: mainIn(bare) && positionOf(READS, bare),
      solution: bare.search(DEFINITION) >= 0 ? "function" : undefined,
      prints: PRINTS.test(bare),
    };
  },
  signature: ({ parameter, rows }) => `public int solution(${TYPES[rows]} ${parameter})`,
  // A `main` that was left in gets another name of the same length, so that ours is the only one.
  withoutOwnCalls(text) {
    const ends = [...bareCode(text).matchAll(MAIN)].map((match) => match.index + match[0].length);
    return ends.reduce((each, end) => `${each.slice(0, end - 4)}MAIN${each.slice(end)}`, text);
  },
  harness,
};

/** The class that goes below the source, and what a judge would refuse in `solution`. */
export interface JavaCall {
  readonly last: string;
  readonly warnings: readonly Note[];
}

/** There is none unless a class has a `solution` that takes this grid. */
export function javaCallOf(code: Code, call: Call): JavaCall | undefined {
  const bare = bareCode(javaCaller.withoutOwnCalls(code.text));
  // The classes round `solution` are found as those round `main` are.
  const method = mainIn(
    bare.replace(DEFINITION, (whole, parameter: string) =>
      typeOf(parameter) === TYPES[call.rows] ? "void main()".padEnd(whole.length) : whole,
    ),
  );
  const own = method?.classes.at(-1);
  if (!method || !own) return undefined;
  const name = [packageIn(bare)?.name, method.classes.map((each) => each.name).join("$")];
  const last = harnessOf(javaCaller, call).replace("CLASS_NAME", () =>
    asciiNames(name.filter(Boolean).join(".")),
  );
  const at = (index: number, cause: Note): Note => atLine(code, lineAt(bare, index), cause);
  const warnings = [
    own.name !== CLASS && at(own.index, MISNAMED),
    method.classes.length > 1 && at(own.index, NESTED),
    /\bprivate\b/.test(method.modifiers) && at(method.index, PRIVATE),
  ];
  return { last, warnings: warnings.filter((each) => each !== false) };
}

/** `int maps[][]` and `final int[]... maps` are both `int[][]`. */
function typeOf(parameter: string): string {
  const element = /\w+/.exec(parameter.replace(/\bfinal\b/, ""))?.[0];
  return `${element}${"[]".repeat(parameter.match(/\[|\.\.\./g)?.length ?? 0)}`;
}
