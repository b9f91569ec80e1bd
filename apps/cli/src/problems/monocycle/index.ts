import type { Problem } from "../problem.js";

export const monocycle: Problem = {
  name: "monocycle",
  origin: "UVa 10047",
  recognises: (first) => first === 2,
  solver: async () => (await import("./solver.js")).solver,
  testData: async () => (await import("./test-data.js")).testData,
  mistakes: async () => (await import("./mistakes.js")).mistakes,
  picture: async () => (await import("./picture.js")).picture,
  kit: async () => (await import("./kit/index.js")).kit,
};
