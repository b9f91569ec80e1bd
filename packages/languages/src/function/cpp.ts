import { blanking, C_COMMENTS, withEdits } from "../code.js";
import { bareCode } from "../java-source.js";
import { withoutComments } from "../warnings.js";
import harness from "./assets/call.h?raw";
import { type Caller, PRINTS, positionOf } from "./caller.js";

const DEFINITION = /\bsolution\s*\(\s*(?!void\s*\))[^\s)][^()]*\)\s*(\w+\s*)?\{/;
const MAIN = /(?:\b(?:int|signed|void|int32_t)\s+)?\bmain\s*\([^)]*\)\s*\{/;
const READS =
  /\bcin\b(?!\s*\.\s*(tie|sync_with_stdio))|\b(f?scanf|getc\w*|f?gets|fread|read|ifstream)\b/;

const TYPES = { numbers: "vector<vector<int>>", strings: "vector<string>" };

/** The line below the source. `signed`, since the source may have a macro named `int`. */
export const CPP_CALL = "signed main() { gridwalkPrint(solution(gridwalkGrid)); }\n";

export const cppCaller: Caller = {
  outline(text) {
    const bare = bareCode(text);
    return {
      readsAt: MAIN.test(bare) ? positionOf(READS, bare) : undefined,
      solution: DEFINITION.test(bare) ? "function" : undefined,
      prints: PRINTS.test(bare),
    };
  },
  signature: ({ parameter, rows }) => `int solution(${TYPES[rows]} ${parameter})`,
  withoutOwnCalls(text) {
    const bare = bareCode(text);
    const main = MAIN.exec(bare);
    if (!main) return text;
    let to = main.index + main[0].length;
    for (let depth = 1; depth > 0; to++) {
      if (to === bare.length) return text;
      depth += Number(bare[to] === "{") - Number(bare[to] === "}");
    }
    return withEdits(text, [blanking(text, main.index, to)]);
  },
  harness,
};

/** A comment that begins on the first line is blanked, since it may end on another. */
export function splitAfterFirstLine(text: string): [string, string] {
  const end = `${text}\n`.indexOf("\n");
  const last = [...text.matchAll(C_COMMENTS)].findLast(({ index }) => index < end);
  const cut = last ? last.index + last[0].length : 0;
  const plain = withoutComments(text.slice(0, cut), C_COMMENTS) + text.slice(cut);
  return [plain.slice(0, end), plain.slice(end)];
}
