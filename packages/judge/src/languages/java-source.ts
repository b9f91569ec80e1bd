const LITERALS_AND_COMMENTS =
  /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[\s\S]*?\*\//g;

const FILE_CALLS =
  /(?:\bnew\s+(?:java\.io\.)?(File\w*|PrintStream|PrintWriter)|\b(Paths\s*\.\s*get|Path\s*\.\s*of)|\b[\w.]+\.class\s*\.\s*(getResourceAsStream))\s*\(/g;

interface Edit {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

/** Stands for a character of a name, so that no class file's name depends on the locale. */
const ESCAPED = /_u([\da-f]{4})_/g;

/**
 * The source as it is compiled, line for line: no top-level class is public, so any file name will
 * do; names are ASCII; and files that it names lead to the case, or into the temporary folder.
 */
export function portableJava(text: string): string {
  const bare = bareCode(text);
  const edits: Edit[] = [...fileEdits(text, bare)];
  let depth = 0;
  for (const { 0: token, index } of bare.matchAll(/[{}]|\bpublic\b|[^\0-\x7f]/g)) {
    const edit = (put: string): number =>
      edits.push({ from: index, to: index + token.length, text: put });
    if (token === "{") depth++;
    else if (token === "}") depth--;
    else if (token === "public" && depth === 0) edit("      ");
    else if (/^\p{L}$/u.test(token))
      edit(`_u${token.charCodeAt(0).toString(16).padStart(4, "0")}_`);
  }
  let result = "";
  let at = 0;
  for (const edit of edits.sort((a, b) => a.from - b.from || b.to - a.to)) {
    if (edit.from < at) continue;
    const lineBreaks = text.slice(edit.from, edit.to).replace(/[^\n]/g, "");
    result += text.slice(at, edit.from) + edit.text + lineBreaks;
    at = edit.to;
  }
  return result + text.slice(at);
}

/** Undoes the change of names, in a message. */
export function originalNames(message: string): string {
  return message.replace(ESCAPED, (_, hex: string) => String.fromCharCode(Number(`0x${hex}`)));
}

/** The full name of the class that holds `main`, in a source that `portableJava` gave. */
export function mainClass(text: string): string | undefined {
  const bare = bareCode(text);
  const tokens = /[{}]|(?<!\.)\b(?:class|enum|interface|record)\s+([\w$]+)|\bvoid\s+main\s*\(/g;
  const enclosing: (string | undefined)[] = [];
  const found: string[] = [];
  let declared: string | undefined;
  for (const [token, name] of bare.matchAll(tokens)) {
    if (token === "{") enclosing.push(declared);
    else if (token === "}") enclosing.pop();
    else if (!name) found.push(enclosing.join("$"));
    declared = name;
  }
  const name = found.find((each) => each === "Main" || each === "Solution") ?? found[0];
  const home = /\bpackage\s+([\w$.\s]+);/.exec(bare)?.[1]?.replace(/\s/g, "");
  return name && home ? `${home}.${name}` : name;
}

/** Blanks the comments and the insides of literals, and keeps every position. */
function bareCode(text: string): string {
  return text.replace(LITERALS_AND_COMMENTS, (part) =>
    part[0] === "/" ? " ".repeat(part.length) : `"${" ".repeat(part.length - 2)}"`,
  );
}

function* fileEdits(text: string, bare: string): Generator<Edit> {
  for (const { 0: call, 1: type = "", 2: path, 3: resource, index } of bare.matchAll(FILE_CALLS)) {
    const from = index + call.length;
    let to = from;
    for (let depth = 0; to < bare.length && (depth > 0 || bare[to] !== ")"); to++) {
      depth += Number(bare[to] === "(") - Number(bare[to] === ")");
    }
    const args = text.slice(from, to);
    const lead = (variable: string): Edit => ({
      from,
      to,
      text: `System.getenv("GRIDWALK_${variable}")`,
    });
    if (args.includes("FileDescriptor")) continue;
    if (resource) yield { from: index, to: to + 1, text: "System.in" };
    else if (/^File(InputStream|Reader)$/.test(type)) yield lead("INPUT");
    else if (/^File(OutputStream|Writer)$/.test(type)) yield lead("OUTPUT");
    else if (/^Print/.test(type) && /^\s*("|new\s+File\s*\()/.test(args)) yield lead("OUTPUT");
    // A bare path does not say which way it will be used; its name is the only hint.
    else if (path || type === "File")
      yield lead(/out(put)?\w*\.|\.out"/i.test(args) ? "OUTPUT" : "INPUT");
  }
}
