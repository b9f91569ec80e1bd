import type { Problem } from "../problem.js";

export const swim: Problem = {
  name: "swim",
  origin: "SWEA 4193",
  recognises: (first, second = 0) => first === 1 && second > 0,
  solver: async () => (await import("./solver.js")).solver,
  testData: async () => (await import("./test-data.js")).testData,
  mistakes: async () => (await import("./mistakes.js")).mistakes,
  picture: async () => (await import("./picture.js")).picture,
  kit: async () => (await import("./kit/index.js")).kit,
};
