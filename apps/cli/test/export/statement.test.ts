import { Problem } from "@gridwalk/problem";
import { expect, test } from "vitest";
import { settingsOf } from "../../src/export/settings.js";
import { blocksOf } from "../../src/export/statement/blocks.js";
import { htmlOf } from "../../src/export/statement/html.js";
import { markdownOf } from "../../src/export/statement/markdown.js";
import { texOf } from "../../src/export/statement/tex.js";
import starter from "../../src/problems/starter.mjs";

function written(fields, samples = []) {
  const problem = new Problem({ ...starter, ...fields }, { path: "mine.mjs", code: "" });
  const blocks = blocksOf({ problem }, "en");
  return {
    tex: texOf(problem.name, blocks, samples),
    html: htmlOf(problem, blocks, samples, problem.limits.seconds, "en"),
    markdown: markdownOf(blocks, samples, "en"),
    settings: Object.fromEntries(settingsOf({ problem }, samples, problem.limits.seconds, "en")),
  };
}

test.each([
  ["\\input{x}", "\\textbackslash{}input\\{x\\}"],
  ["5% of $a_1 & #2", "5\\% of \\$a\\_1 \\& \\#2"],
  ["^^5c ~", "\\textasciicircum{}\\textasciicircum{}5c \\textasciitilde{}"],
  ["a--b", "a-\\mbox{}-b"],
  ["a\x1bb", "a\\textbackslash{}x1bb"],
  ["a\n [b]", "\\mbox{}\\texttt{a}\\\\\n\\mbox{}\\texttt{~{[}b{]}}"],
])("%j stays text in TeX", (statement, tex) => {
  expect(written({ statement }).tex).toContain(`\n${tex}\n`);
});

test("TeX is given more fonts only where the statement or a sample needs them", () => {
  const { tex } = written({ statement: "진흙 미로" });
  expect(tex).toContain("\n진흙 미로\n");
  expect(tex).toContain("add_fallback");
  expect(written({}, [{ input: "", output: "불가능\n" }]).tex).toContain("add_fallback");
  expect(written({}).tex).not.toContain("add_fallback");
});

test("the name, the statement, a kind of cell and a sample stay text in HTML", () => {
  const text = "<script>&amp;";
  const input = { ...starter.input, cells: { floor: ".", [text]: "<" } };
  const fields = { name: text, statement: `${text}\n\nMap:\n  ${text}`, input };
  const { html } = written(fields, [{ input: text, output: text }]);
  expect(html).not.toContain("<script");
  expect(html.split("&lt;script&gt;&amp;amp;")).toHaveLength(8);
});

test.each([
  ["# $5 <b> *a* ==b==", "\\# \\$5 \\<b\\> \\*a\\* \\==b\\=="],
  ["1. a", "1\\. a"],
  ["---", "\\---"],
  ["a\n ```", "````\na\n ```\n````"],
])("%j stays text in Markdown", (statement, markdown) => {
  expect(written({ statement }).markdown.split("\n\n")[0]).toBe(markdown);
});

test("a small memory limit is raised wherever it is shown", () => {
  const { html, settings } = written({ limits: { seconds: 1, megabytes: 128 } });
  expect(settings["problem.yaml"]).toContain("  memory: 256\nvalidation");
  expect(html).toContain("Memory limit: 256 MB");
});

test("letter case counts in every package, and spacing only where blank lines do", () => {
  const yamlFor = (output) => written({ output }).settings["problem.yaml"];
  expect(yamlFor(() => "Fail")).toMatch(/^validator_flags: case_sensitive$/m);
  expect(yamlFor(() => "Fail\n\n")).toMatch(/^validator_flags: case_sensitive space_change_s/m);
});

test("a long answer raises the output limit to twice its size", () => {
  const { settings } = written({}, [{ input: "", output: "0".repeat(4.5 * 2 ** 20) }]);
  expect(settings["problem.yaml"]).toContain("\n  output: 9\n");
});

test("the settings hold any name, and limits that are not whole", () => {
  const { settings } = written({ name: 'a: "b" #', limits: { seconds: 0.5, megabytes: 300.5 } });
  expect(settings["problem.yaml"]).toContain('\nname: "a: \\"b\\" #"\n');
  expect(settings["problem.yaml"]).toContain("memory: 301\n");
  expect(settings["domjudge-problem.ini"]).toBe("timelimit = 0.5\n");
});
