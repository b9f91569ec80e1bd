// The benchmark's `site` part. It prints its rows as JSON.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Site } from "./visitor.mjs";

const [runs] = process.argv.slice(2).map(Number);
const command = join(import.meta.dirname, "../../cli/dist/gridwalk.cjs");
const mirror = execFileSync(process.execPath, [
  command,
  "problems",
  "mirror",
  "--solution",
  "--in",
  "python",
]);

// Each of these leaves the broken wall out of its visited array.
const JAVASCRIPT = `const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const [rows, cols] = lines[0].split(" ").map(Number);
const map = lines.slice(1);

const visited = map.map(() => Array(cols).fill(false));
const queue = [[0, 0, 1, false]];
visited[0][0] = true;
let answer = -1;

for (const [row, col, count, hasBroken] of queue) {
  if (row === rows - 1 && col === cols - 1) {
    answer = count;
    break;
  }
  for (const [dr, dc] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
    const [r, c] = [row + dr, col + dc];
    if (r < 0 || r >= rows || c < 0 || c >= cols || visited[r][c]) continue;
    const isWall = map[r][c] === "1";
    if (isWall && hasBroken) continue;
    visited[r][c] = true;
    queue.push([r, c, count + 1, hasBroken || isWall]);
  }
}
console.log(answer);
`;
const PYTHON = `from collections import deque
rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
seen = [[False] * cols for _ in grid]
queue, answer = deque([(0, 0, 1, False)]), -1
while queue and answer < 0:
    row, col, count, broken = queue.popleft()
    if (row, col) == (rows - 1, cols - 1):
        answer = count
    for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        if 0 <= r < rows and 0 <= c < cols and not seen[r][c] and not (broken and grid[r][c] == "1"):
            seen[r][c] = True
            queue.append((r, c, count + 1, broken or grid[r][c] == "1"))
print(answer)
`;
const CPP = `#include <bits/stdc++.h>
using namespace std;
string grid[1000];
bool seen[1000][1000];
int main() {
  int rows, cols, dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
  cin >> rows >> cols;
  for (int r = 0; r < rows; r++) cin >> grid[r];
  queue<array<int, 4>> q;
  for (q.push({0, 0, 1, 0}); !q.empty(); q.pop()) {
    auto [row, col, count, broken] = q.front();
    if (row == rows - 1 && col == cols - 1) return cout << count, 0;
    for (int d = 0; d < 4; d++) {
      int r = row + dr[d], c = col + dc[d];
      if (r < 0 || r >= rows || c < 0 || c >= cols || seen[r][c] || (broken && grid[r][c] == '1')) continue;
      seen[r][c] = true;
      q.push({r, c, count + 1, broken || grid[r][c] == '1'});
    }
  }
  cout << -1;
}
`;

const JOBS = [
  ["one-wall", "a.js", JAVASCRIPT, "WA", 5],
  ["one-wall", "a.py", PYTHON, "WA", 15],
  ["one-wall", "a.cpp", CPP, "WA", 20],
  ["mirror", "a.py", mirror, "AC", 15],
];

const site = await Site.start("chrome");
try {
  await site.visit("");
  const rows = [
    ["first view", "", "", `${Math.round(site.gzippedBytes() / 1000)} kB gzipped`, "300 kB"],
  ];
  for (const [problem, name, text, verdict, aim] of JOBS) {
    const times = [];
    for (let run = 0; run < runs; run++) {
      // A new visitor has no suite in the cache. One run on a sample loads the runtime.
      const context = await site.browser.createBrowserContext();
      const tab = await site.visit("maze", { context });
      await tab.openFile(name, text);
      await tab.run();
      await tab.goTo(problem);
      await tab.openFile(name, text);
      const began = performance.now();
      const report = await tab.judge();
      times.push((performance.now() - began) / 1000);
      if (!report.startsWith(verdict)) throw new Error(`${problem} in ${name} got: ${report}`);
      await context.close();
    }
    const median = times.sort((a, b) => a - b)[runs >> 1];
    rows.push([problem, name.slice(1), verdict, `${median.toFixed(1)} s`, `${aim} s`]);
  }
  console.log(JSON.stringify(rows));
} finally {
  await site.close();
}
