import { expect, test } from "vitest";
import { headingOf, nextColour, stateOf, turnedAcross, turnedUpright } from "../src/states.js";

const STATES = [0, 1, 2, 3].flatMap((heading) =>
  [0, 1, 2, 3, 4].map((colour) => [heading, colour]),
);

test.each(STATES)(
  "the bit for heading %i and colour %i moves as the rules say",
  (heading, colour) => {
    const state = stateOf(heading, colour);
    const turned = stateOf((heading + 1) % 4, colour) | stateOf((heading + 3) % 4, colour);
    expect(headingOf(state)).toBe(heading);
    expect(nextColour(state)).toBe(stateOf(heading, (colour + 1) % 5));
    expect([turnedAcross(state), turnedUpright(state)]).toEqual(
      heading % 2 ? [0, turned] : [turned, 0],
    );
  },
);
