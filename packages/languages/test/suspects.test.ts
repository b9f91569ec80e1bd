import { expect, test } from "vitest";
import { suspectsIn } from "../src/index.js";

const kindsIn = (text, language) =>
  suspectsIn(text, language).map(({ kind, line }) => `${kind} ${line}`);

test.each([
  ["v = [[0] * m] * n\nv[1][2] = 1", ["shared-rows 1"]],
  ["v = [[0] * m] * n\nprint(v[1][2])", []],
  ["v = [[0] * m] * n\nv[0] = row\nv[1][2] = 1", []],
  ["v = [[0] * m for _ in r]\nv[1][2] = 1", []],
  ["while q:\n  x = q.pop(0)\n  q.append(x)", ["slow-dequeue 2"]],
  ["while rows:\n  x = rows.pop(0)", []],
  ["while q:\n  x = q.pop()\n  q.append(x)", ["stack-pop 2"]],
  ["while q:\n  q.popleft()\n  q.pop()\n  q.append(x)", []],
  ["while q:\n  if x not in seen:\n    seen.append(x)", ["list-search 2"]],
  ["while q:\n  if x not in seen:\n    seen.add(x)", []],
  ['n = input("Size? ")\nm = input()', ["prompt 1"]],
  ["v = make()\nwhile q:\n  v[r][c] = 1", ["few-indices 1"]],
  ["v = make()\nwhile q:\n  v[r][c][k] = 1", []],
])("in Python, %j has the suspects %j", (text, kinds) => {
  expect(kindsIn(text, "python")).toEqual(kinds);
});

test.each([
  ["const v = Array(n).fill(Array(m).fill(0));\nv[1][2] = 1;", ["shared-rows 1"]],
  ["const v = Array(n).fill([]).map(() => Array(m).fill(0));\nv[1][2] = 1;", []],
  ["while (q.length) {\n  const x = q.shift();\n  q.push(x);\n}", ["slow-dequeue 2"]],
  ["for (const x of xs) {\n  if (!seen.includes(x)) seen.push(x);\n}", ["list-search 2"]],
])("in JavaScript, %j has the suspects %j", (text, kinds) => {
  expect(kindsIn(text, "javascript")).toEqual(kinds);
});
