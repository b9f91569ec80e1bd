import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { gridwalk, ROOT } from "../../cli/test/command.js";
import { examplesIn, LIBRARIES, SOLVERS } from "../test/packages.js";
import { emptyProject, pack, run, tool } from "./outside.js";

describe.each(LIBRARIES)("the tarball of %s", (name) => {
  test("holds the build, a README and a licence, and nothing else", () => {
    const files = run(ROOT, ["tar", "-tzf", pack("packages", name)])
      .trim()
      .split("\n");
    const sources = readdirSync(join(ROOT, "packages", name, "src"), { recursive: true })
      .filter((file) => file.endsWith(".ts"))
      .flatMap((file) => [".js", ".d.ts"].map((ending) => `dist/${file.slice(0, -3)}${ending}`));
    const expected = ["LICENSE", "README.md", "package.json", ...sources].map(
      (file) => `package/${file}`,
    );
    expect(files.sort()).toEqual(expected.sort());
  });

  test("is clean by publint and by arethetypeswrong", () => {
    const tarball = pack("packages", name);
    expect(run(ROOT, [tool("publint"), tarball, "--strict"])).toContain("All good");
    expect(run(ROOT, [tool("attw"), tarball, "--profile", "esm-only"])).toContain(
      `@gridwalk/${name}`,
    );
  });
});

describe.each(SOLVERS)("%s, installed alone", (name) => {
  const specifier = `@gridwalk/${name}`;
  const input = readFileSync(join(ROOT, "examples", "inputs", `${name}.txt`), "utf8");
  const answers = `format(parse(${JSON.stringify(input)}).map((puzzle) => solve(puzzle)))`;
  const expected = gridwalk(["solve", name], { input }).stdout;
  let project = "";
  const node = (type, code) =>
    run(project, [process.execPath, `--input-type=${type}`], { input: code });

  beforeAll(() => {
    project = emptyProject();
    const env = { npm_config_offline: "true" };
    run(project, [process.execPath, join(ROOT, "scripts", "add.mjs"), name], { env });
  });

  test("brings only the core, at an exact version", () => {
    const tree = JSON.parse(run(project, ["npm", "query", "*"])).filter(({ location }) => location);
    expect(tree.map((each) => each.name).sort()).toEqual(["@gridwalk/grid-core", specifier].sort());
    const { dependencies } = tree.find((each) => each.name === specifier);
    expect(dependencies).toEqual({
      "@gridwalk/grid-core": expect.stringMatching(/^\d+\.\d+\.\d+$/),
    });
  });

  test("works by import and by require", () => {
    const print = `process.stdout.write(${answers})`;
    expect(node("module", `import { format, parse, solve } from "${specifier}"; ${print}`)).toBe(
      expected,
    );
    expect(
      node("commonjs", `const { format, parse, solve } = require("${specifier}"); ${print}`),
    ).toBe(expected);
  });

  test("runs its README's examples", () => {
    const examples = examplesIn(join(project, "node_modules", specifier, "README.md"));
    expect(examples.map(({ code }) => node("module", code))).toEqual(
      examples.map(({ output }) => output),
    );
  });

  test.each([
    ["nodenext", "nodenext"],
    ["preserve", "bundler"],
  ])("type-checks under strict TypeScript, with %s and %s", (module, moduleResolution) => {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      lib: ["es2022"],
      types: [],
      module,
      moduleResolution,
    };
    const source = `
      import { findRoute, InputError, parse, type Puzzle, solve, type Step } from "${specifier}";
      const puzzle: Puzzle = parse("")[0]!;
      export const steps: Step[] = findRoute(puzzle)?.steps ?? [];
      export const line = (error: unknown): number => (error instanceof InputError ? error.line : 0);
      // @ts-expect-error There may be no route.
      export const answer: number = solve(puzzle);`;
    for (const file of ["use.mts", "use.cts"]) writeFileSync(join(project, file), source);
    writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions }));
    expect(run(project, [tool("tsc")])).toBe("");
  });

  test("bundles for a browser in at most 8 kB gzipped, and runs without Node's globals", () => {
    const [bundle] = buildSync({
      stdin: { contents: `export * from "${specifier}";`, resolveDir: project },
      bundle: true,
      minify: true,
      platform: "browser",
      globalName: "solver",
      write: false,
    }).outputFiles;
    const size = gzipSync(bundle.contents).length;
    console.log(`${specifier}: ${size} bytes gzipped`);
    expect(size).toBeLessThanOrEqual(8000);
    const code = `${bundle.text}; const { format, parse, solve } = solver; ${answers}`;
    expect(runInNewContext(code, { TextEncoder, TextDecoder })).toBe(expected);
  });
});
