import { basename, extname } from "node:path";
import { buildSuite } from "@gridwalk/cases";
import { sideOf } from "@gridwalk/problem";
import { prepare, Workspace } from "@gridwalk/runner";
import { afterAll, describe, expect, test } from "vitest";
import { SLIPS, textOf } from "../../../test-support/programs/slips.js";
import { hasTool, seedsOr } from "../../../test-support/tools.js";
import { bundled } from "../../diagnosis/test/diagnosing.js";
import { assess } from "../src/index.js";
import { buildTogether } from "./many-programs.js";

const TOOLS = { ".c": "g++", ".cpp": "g++", ".java": "javac", ".py": "python3", ".js": "node" };
const installed = new Set([...new Set(Object.values(TOOLS))].filter(hasTool));
const toolOf = ({ file }) => TOOLS[extname(file)];

const NEEDS_SIZE = ["cost-capped", "fails-at-full-size"];

const built = new Map();
afterAll(() => {
  for (const { close } of built.values()) close();
});

/** All the slips of one C or C++ program are built at once. */
function runnerOf(slip) {
  const family = SLIPS.filter(({ file }) => file === slip.file);
  if (!built.has(slip.file))
    built.set(slip.file, buildTogether(family.map((each) => textOf(each))));
  return built.get(slip.file).runners[family.indexOf(slip)];
}

const plans = new Map();

async function judged(slip, seed) {
  const { problem, extras } = await bundled(slip.file.split("/")[0]);
  const key = `${problem.name} ${seed}`;
  if (!plans.has(key)) {
    const suite = buildSuite(problem, extras, seed);
    plans.set(key, { suite, budget: { files: 0 } });
  }
  const workspace = new Workspace();
  const source = { name: basename(slip.file), bytes: Buffer.from(textOf(slip)) };
  const { limits } = problem;
  const isNative = toolOf(slip) === "g++";
  const build = async () =>
    isNative
      ? { runner: runnerOf(slip), limits, quick: true, warnings: [] }
      : prepare(workspace, { source }, { limits, problem });
  const task = { problem, plan: plans.get(key), seed, extras, jobs: isNative ? 1 : 2 };
  return assess({ name: source.name, build }, task).finally(() => workspace.close());
}

describe.for(seedsOr(1))("seed %i", (seed) => {
  const results = new Map();
  const resultFor = (slip) => results.get(slip) ?? results.set(slip, judged(slip, seed)).get(slip);

  for (const [number, slip] of SLIPS.entries()) {
    const { file, ids, orElse } = slip;
    const name = `slip ${number}: ${file} with ${ids.join(" and ") || "no id"}`;
    test.skipIf(!installed.has(toolOf(slip)))(name, async () => {
      const { problem } = await bundled(file.split("/")[0]);
      const { verdict, counterexample, mistake, evidence, notes } = await resultFor(slip);
      expect(verdict).not.toBe("AC");
      const id = mistake?.id ?? null;
      const allowed = [...ids, ...(orElse ?? (ids.length === 1 ? [] : [null]))];
      expect(allowed).toContain(id);

      expect(evidence.length).toBeGreaterThan(0);
      const said = [...notes, ...evidence].map(({ line, en }) => (line ? `${line}: ${en}` : en));
      if (slip.words) expect(said.join("\n")).toMatch(slip.words);
      const puzzles = counterexample.cases.map(({ puzzle }) => puzzle);
      expect(puzzles.map((puzzle) => problem.breach(puzzle))).toEqual(puzzles.map(() => undefined));
      expect(counterexample.expected).toBe(problem.output(puzzles.map((p) => problem.solve(p))));
      expect(puzzles.length).toBeLessThanOrEqual(2);
      if (ids.length === 0 || slip.needsSize || NEEDS_SIZE.includes(ids[0])) return;
      expect(Math.max(...puzzles.map(sideOf))).toBeLessThanOrEqual(6);
    });
  }

  test.skipIf(!installed.has("g++"))(
    "nine in ten of those with one mistake get its name",
    async () => {
      const single = SLIPS.filter((slip) => slip.ids.length === 1 && installed.has(toolOf(slip)));
      let named = 0;
      for (const slip of single) if ((await resultFor(slip)).mistake?.id === slip.ids[0]) named++;
      console.info(`Named ${named} of ${single.length}.`);
      expect(named / single.length).toBeGreaterThanOrEqual(0.9);
    },
  );
});
