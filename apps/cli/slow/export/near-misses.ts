import { Random } from "@gridwalk/cases";

const square = (side, cell, gap = "") => `${Array(side).fill(cell).join(gap)}\n`.repeat(side);

/** For some problems: a legal input to spoil, then inputs on either side of each rule. */
const INPUTS = {
  monocycle: [
    "2 3\nS.#\n..T\n1 2\nTS\n0 0\n",
    "0 0\n",
    "1 2\nST\n",
    "1 2\nST\n0 1\n0 0\n",
    "1 3\nSST\n0 0\n",
    "1 2\nsT\n0 0\n",
    "1 4\nS0~T\n0 0\n",
    "1 3\nS\x7fT\n0 0\n",
    "1 3\nS T\n0 0\n",
    `1 26\nS${".".repeat(24)}T\n0 0\n`,
    `26 1\nS\n${".\n".repeat(24)}T\n0 0\n`,
  ],
  swim: [
    "2\n2\n0 2\n1 0\n0 0\n1 1\n2\n0 0\n0 0\n1 0\n0 1\n",
    "0\n",
    `${"9".repeat(5000)}\n`,
    "1\n1\n0\n0 0\n0 0\n",
    "1\n2\n00\n00\n0 0\n1 1\n",
    ...["0 0", "0 1", "1 0", "1 2", "2 1", "-1 1", "01 1", "1 1"].map(
      (goal) => `1\n2\n0 2\n1 0\n0 0\n${goal}\n`,
    ),
    `1\n16\n${square(16, "0", " ")}0 0\n1 1\n`,
  ],
  mirror: [
    "3\n#.!\n*!.\n.*#\n",
    "1\n#\n",
    "2\n#.\n.#\n",
    "2\n#.\n..\n",
    "2\n##\n#.\n",
    "3\n#*#\n...\n...\n",
    "3\n#*#\n!.!\n...\n",
    `51\n##${square(51, ".").slice(2)}`,
  ],
};

/** Inputs that are legal or nearly so, for holding two validators to one another. */
export function nearMisses({ name, samples }) {
  const [legal, ...edges] = INPUTS[name] ?? samples;
  const random = new Random(1);
  const edits = Array.from({ length: name in INPUTS ? 40 : 8 }, () => {
    const at = random.between(0, legal.length - 1);
    const text = random.pick(["", " ", "\n", "\t", "\0", "é", "٢", "+", ...legal]);
    return legal.slice(0, at) + text + legal.slice(at + random.between(0, 1));
  });
  const wrapped = ["", `\ufeff${legal}`, `0${legal}`, `${legal}\n`, `${legal}x`, legal.trim()];
  return [legal, legal.replaceAll("\n", "\r\n"), ...wrapped, ...edges, ...edits];
}
