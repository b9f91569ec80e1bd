import { readPuzzles } from "@gridwalk/problem";
import { runOnInput } from "./embedded.js";

runOnInput((problem, input) => {
  const answers = Array.from(readPuzzles(problem.layout, input.bytes), (each) =>
    problem.solve(each),
  );
  process.stdout.write(problem.output(answers));
}, 1);
