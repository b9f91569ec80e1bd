import type { Problem } from "../problem.js";

export const monocycle: Problem = {
  name: "monocycle",
  origin: "UVa 10047",
  recognises: (first) => first === 2,
  solver: async () => (await import("./solver.js")).solver,
  picture: async () => (await import("./picture.js")).picture,
};
