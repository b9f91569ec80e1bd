import type { Problem } from "../problem.js";

export const mirror: Problem = {
  name: "mirror",
  origin: "BOJ 2151",
  recognises: (first, second) => first === 1 && second === 0,
  solver: async () => (await import("./solver.js")).solver,
  picture: async () => (await import("./picture.js")).picture,
};
