// Where clang for WebAssembly, with libc++, reads a source otherwise than a judge's GCC does.
import { bareCode, type Edit, EVERY_HEADER, lineAt, withEdits } from "@gridwalk/languages";

const includes = (text: string, headers: string): boolean =>
  new RegExp(`#\\s*include\\s*[<"](${headers}|bits/stdc\\+\\+\\.h)[>"]`).test(text);

/** The source with a `long` of 64 bits, and with no name that only libc++ takes. */
export function portable(text: string): string {
  const bare = bareCode(text);
  const edits: Edit[] = [];
  const replace = (pattern: RegExp, by: (found: string) => string, within = bare): void => {
    for (const { 0: found, index } of within.matchAll(pattern))
      edits.push({ from: index, to: index + found.length, text: by(found) });
  };
  replace(
    /(?<!\blong\s+(?:(?:un)?signed\s+|int\s+)?|\bdouble\s+)\blong\b(?!\s+(?:(?:un)?signed\s+|int\s+)?long\b|\s+double\b)/g,
    () => "long long",
  );
  replace(/(?<![\w.])(?:0x[\da-f]+|\d+)u?l(?=u?\b)/gi, (number) => number + number.at(-1));
  replace(/\bU?LONG_M(?:AX|IN)\b/g, (name) => name.replace("L", "LL"));
  replace(
    /%\d*l(?=[diux])/g,
    (format) => `${format}l`,
    text.replace(/[^%\dl\n]/g, (letter, at) => (bare[at] === " " ? letter : " ")),
  );
  // Every header of libc++ brings the functions of math.h that have these names.
  if (!includes(text, "cmath|math\\.h")) replace(/\b[yj][01n]\b/g, (name) => `${name}_`);
  return withEdits(text, edits);
}

/** The headers that take longest to read, each with a sign that a source uses it. */
const HEAVY: Readonly<Record<string, RegExp>> = {
  bitset: /bitset/,
  fstream: /fstream/,
  functional: /function|bind|hash|\bref\b/,
  iomanip: /\bset(w|fill|precision)/,
  iostream: /\b(cin|cout|cerr|clog|endl|ios|ios_base|[io]stream)\b/,
  list: /\blist\b/,
  map: /map\s*</,
  random: /random|mt19937|distribution/,
  set: /set\s*</,
  sstream: /stringstream/,
  unordered_map: /unordered_/,
  unordered_set: /unordered_/,
};

/** bits/stdc++.h, less the heavy headers that this source shows no sign of. */
export function headersFor(text: string): string {
  return EVERY_HEADER.replace(/#include <(\w+)>/g, (line, name) =>
    HEAVY[name]?.test(text) === false ? "" : line,
  );
}

/** Names that libc++ brings with any header, and GCC's library only with these. */
const NEEDED: readonly (readonly [RegExp, string, string])[] = [
  [/\b(memset|memcpy|strlen|strcpy|strcmp)\s*\(/, "cstring", "string\\.h|memory\\.h"],
  [/\b(U?INT|U?LLONG|LONG)_M(AX|IN)\b/, "climits", "limits\\.h"],
  [/(?<![.>])\b(sort|reverse|(min|max)_element|next_permutation)\s*\(/, "algorithm", "functional"],
  [/\b(sqrt|pow|ceil)\s*\(/, "cmath", "math\\.h"],
];

/** A header that a C++ source uses and does not include. Whether it builds then depends on the compiler. */
export function forgottenHeader(text: string): { header: string; line: number } | undefined {
  const bare = bareCode(text);
  for (const [use, header, others] of NEEDED) {
    const found = use.exec(bare);
    if (!found || includes(text, `${header}|${others}`)) continue;
    const name = /\w+/.exec(found[0])![0];
    const isOwn = new RegExp(
      `(#\\s*define|\\b(int|void|bool|long|double|auto))\\s+${name}\\b`,
    ).test(bare);
    if (!isOwn) return { header, line: lineAt(text, found.index) };
  }
  return undefined;
}

/** Errors of clang's that are errors under any compiler. */
const PLAIN_ERROR =
  /^(expected |extraneous |missing terminating|unexpected character|character <U|(use of undeclared identifier|unknown type name) '(?!_|uint|ulong)|no member named '\w+' in '(?!.*std)|too (few|many) arguments|subscripted value|member reference|expression is not assignable|array type .* not assignable|redefinition of '\w+'$|'(break|continue)' statement)/;

/** Whether a judge's compiler would surely refuse the source too. */
export function isPlainRefusal(errors: string, text: string): boolean {
  const [, file = "", message = ""] = /^(.*?):\d+:\d+: (?:fatal )?error: (.*)/m.exec(errors) ?? [];
  const usesSystem = /#\s*include\s*<(sys\/|unistd|pthread|signal)/.test(text);
  const isOfHeader =
    message.startsWith("redefinition") && /^\/usr\/.*previous definition/m.test(errors);
  return file.startsWith("program.") && PLAIN_ERROR.test(message) && !usesSystem && !isOfHeader;
}
