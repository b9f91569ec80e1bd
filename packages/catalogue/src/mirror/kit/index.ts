import type { Kit } from "../../../export/kit.js";
import { shippedPath } from "../../../shipped.js";
import { doorTests } from "./doors.js";
import { gauntletTests } from "./gauntlet.js";
import { tieTests } from "./ties.js";

export const kit: Kit = {
  assets: shippedPath("problems", "mirror", "kit", "assets"),
  tests(random, mistakes) {
    const careless = mistakes.filter(({ orderDependent }) => orderDependent);
    const { tests, missed } = gauntletTests(random, careless);
    return [...doorTests(), ...tests, ...tieTests(random, missed, careless)];
  },
};
