// monocycle (UVa 10047). A BFS over cell, heading and colour, with one queue for the whole file.
const words = require("node:fs").readFileSync(0, "utf8").split(/\s+/);
const ROW_STEP = [-1, 0, 1, 0];
const COL_STEP = [0, 1, 0, -1];
const queue = [];

function ride(maze) {
  const top = maze.findIndex((line) => line.includes("S"));
  const seen = new Set();
  queue.push([top, maze[top].indexOf("S"), 0, 0, 0]);
  while (queue.length > 0) {
    const [row, col, heading, colour, time] = queue.shift();
    const cell = maze[row]?.[col] ?? "#";
    const state = [row, col, heading, colour].join();
    if (cell === "#" || seen.has(state)) continue;
    if (cell === "T" && colour === 0) return `minimum time = ${time} sec`;
    seen.add(state);
    const ahead = [row + ROW_STEP[heading], col + COL_STEP[heading]];
    queue.push([...ahead, heading, (colour + 1) % 5, time + 1]);
    for (const turn of [1, 3]) queue.push([row, col, (heading + turn) % 4, colour, time + 1]);
  }
  return "destination not reachable";
}

const reports = [];
for (let at = 0; words[at] !== "0"; at += 2 + Number(words[at])) {
  const maze = words.slice(at + 2, at + 2 + Number(words[at]));
  reports.push(`Case #${reports.length + 1}\n${ride(maze)}`);
}
console.log(reports.join("\n\n"));
