import type { Edit } from "./code.js";
import { bareCode, declaredIn } from "./java-source.js";

const FILE_CALLS =
  /(?:\bnew\s+(java\.io\.)?(File\w*|PrintStream|PrintWriter)|(?<![\w$.])(java\.nio\.file\.)?(Paths(?=\s*\.\s*get)|Path(?=\s*\.\s*of))\s*\.\s*\w+|\b[\w.]+\.class\s*\.\s*(getResourceAsStream))\s*\(/g;

/** A bare path does not say which way it will be used; its name is the only hint. */
const OUTPUT_NAME = /(out|log|debug|trace|result|answer)\w*\.\w+"|\.(out|log)"/i;

/** Edits that lead each file that the source names to the case, or into the temporary folder. */
export function* fileEdits(text: string): Generator<Edit> {
  const bare = bareCode(text);
  const own = declaredIn(bare);
  for (const match of bare.matchAll(FILE_CALLS)) {
    const [call, io, created, nio, factory, resource] = match;
    const type = created ?? factory ?? "";
    if (own.has(type) && !io && !nio) continue;
    const from = match.index + call.length;
    let to = from;
    for (let depth = 0; to < bare.length && (depth > 0 || bare[to] !== ")"); to++) {
      depth += Number(bare[to] === "(") - Number(bare[to] === ")");
    }
    const args = text.slice(from, to);
    const name = args.replace(/\W/g, "").slice(-40);
    const input = { from, to, text: 'System.getenv("GRIDWALK_INPUT")' };
    const output = { from, to, text: `System.getenv("GRIDWALK_OUTPUT") + "${name}"` };
    if (args.includes("FileDescriptor")) continue;
    if (resource) yield { from: match.index, to: to + 1, text: "System.in" };
    else if (/^File(InputStream|Reader)$/.test(type)) yield input;
    else if (/^File(OutputStream|Writer)$/.test(type))
      yield { ...output, text: `${output.text}, true` };
    else if (/^Print/.test(type) && /^\s*("|new\s+File\s*\()/.test(args)) yield output;
    else if (factory || type === "File") yield OUTPUT_NAME.test(args) ? output : input;
  }
}
