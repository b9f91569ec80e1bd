/** A swim input whose one route winds through every other row, all of it whirlpools. */
export function windingSea(side) {
  const rows = Array.from({ length: side }, (_, row) =>
    row % 2 === 0 ? "2".repeat(side) : "2"[row % 4 === 1 ? "padStart" : "padEnd"](side, "1"),
  );
  return `1\n${side}\n${rows.join("\n")}\n0 0\n${side - 1} ${side - 1}\n`;
}

/** A mirror input: an empty house with both doors in its first row. */
export function emptyHouse(side) {
  return `${side}\n#${".".repeat(side - 2)}#\n${`${".".repeat(side)}\n`.repeat(side - 1)}`;
}

/** A monocycle input with no walls, and S and T where they are asked for. */
export function openMaze(side, start, target) {
  const rows = Array.from({ length: side }, () => Array(side).fill("."));
  rows[start[0]][start[1]] = "S";
  rows[target[0]][target[1]] = "T";
  return `${side} ${side}\n${rows.map((row) => row.join("")).join("\n")}\n0 0\n`;
}
