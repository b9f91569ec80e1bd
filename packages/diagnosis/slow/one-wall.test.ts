import { expect, test } from "vitest";
import { DIAGNOSED_BUGS, reportOn } from "../test/diagnosing.js";

// One problem's bugs, each of which must get its very name.
const rows = DIAGNOSED_BUGS.filter(({ problem }) => problem === "one-wall");

test.for(rows)("$problem with $name is named $id", async (row) => {
  expect(await reportOn(row, 1)).toEqual({ id: row.id, text: expect.stringMatching(row.words) });
});
