import {
  type Code,
  CompileError,
  type Edit,
  fileWarnings,
  harnessOf,
  hasModuleSyntax,
  JAVASCRIPT_CALL,
  javascript,
  javascriptCaller,
  OPENS_FILE,
  withEdits,
} from "@gridwalk/languages";
import {
  type Function as FunctionNode,
  type ImportDeclaration,
  type Node,
  type Program,
  parse,
} from "acorn";
import { simple } from "acorn-walk";
import type { JavascriptProgram } from "../../sandbox/javascript.script.js";
import script from "../../sandbox/javascript.script.ts?script";
import type { Builder } from "./built.js";

/** Put in every loop and function. A browser takes seconds to end a busy worker, so a run stops itself. */
const TURN = "if(--$fuel<0)$fuel=$refuel();";

export const build: Builder = async ({ code, call, box }) => {
  // An error is looked for in the source as it stands, since our call could hide it or move it.
  const own = functionOf(code);
  const modules = call
    ? [
        functionOf({ path: "call.js", text: harnessOf(javascriptCaller, call) }),
        functionOf({
          ...code,
          text: `${javascriptCaller.withoutOwnCalls(code.text)}\n${JAVASCRIPT_CALL}`,
        }),
      ]
    : [own];
  await box.load({ script }, { modules } satisfies JavascriptProgram);
  const lines = javascript.withoutComments(code.text).split("\n");
  return {
    timeMargin: 1.5,
    quick: false,
    warnings: fileWarnings(code, lines, OPENS_FILE.javascript),
  };
};

/** A module as the text of a function. Each line keeps its number. */
function functionOf(code: Code): string {
  const text = code.text.replace(/^#!/, "//");
  const tree = treeOf({ ...code, text });
  const edits: Edit[] = [];
  const insert = (at: number, text: string): number => edits.push({ from: at, to: at, text });
  const loop = ({ body }: { body: Node }): void => {
    insert(body.start, `{${TURN}`);
    insert(body.end, "}");
  };
  const unexported = ({
    start,
    end,
    declaration,
  }: Node & { declaration?: Node | null | undefined }): number =>
    edits.push({ from: start, to: declaration?.start ?? end, text: "" });
  const imports: string[] = [];
  simple(tree, {
    ...{
      ForStatement: loop,
      ForInStatement: loop,
      ForOfStatement: loop,
      WhileStatement: loop,
      DoWhileStatement: loop,
    },
    ...{ ExportNamedDeclaration: unexported, ExportDefaultDeclaration: unexported },
    Function({ body }: FunctionNode) {
      const first =
        body.type === "BlockStatement" && body.body.find((each) => !("directive" in each));
      if (first) insert(first.start, `;${TURN}`);
    },
    ImportDeclaration(node) {
      imports.push(requiring(node));
      unexported(node);
    },
    ImportExpression: ({ start }) =>
      edits.push({ from: start, to: start + "import".length, text: "$import" }),
    MetaProperty({ start, end, meta }) {
      if (meta.name === "import")
        edits.push({ from: start, to: end, text: "({url:'file:///program.js',dirname:'/'})" });
    },
  });
  const head =
    tree.sourceType === "module"
      ? `async function(){"use strict";${imports.join("")}`
      : "function(){";
  const scope = `let $fuel=0;const $require=require,$import=async(name)=>$require(name),__dirname="/",__filename="/${code.path}";`;
  return `(function($refuel,require,module,exports){${scope}(${head}${withEdits(text, edits)}\n}).call(this)})\n//# sourceURL=${code.path}`;
}

function requiring({ specifiers, source }: ImportDeclaration): string {
  const module = `$require(${source.raw})`;
  const importedBy = (each: ImportDeclaration["specifiers"][number]): string =>
    each.type === "ImportSpecifier" && "name" in each.imported
      ? `${module}.${each.imported.name}`
      : module;
  return specifiers.map((each) => `const ${each.local.name}=${importedBy(each)};`).join("");
}

function treeOf({ path, text }: Code): Program {
  const read = (sourceType: "commonjs" | "module"): Program =>
    parse(text, { ecmaVersion: "latest", sourceType });
  try {
    return read(hasModuleSyntax(text) ? "module" : "commonjs");
  } catch (error) {
    try {
      // It may have an `await` outside any function.
      return read("module");
    } catch {
      const { message, loc } = error as SyntaxError & { loc: { line: number; column: number } };
      const place = `${path}:${loc.line}\n${text.split("\n")[loc.line - 1]}\n${" ".repeat(loc.column)}^`;
      throw new CompileError(`${place}\n\nSyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`);
    }
  }
}
