import { faultsFor } from "@gridwalk/cases";
import { expect, test } from "vitest";
import { englishIn } from "../../../test-support/korean.js";
import { CATALOGUE, extrasOf, problemOf } from "../src/index.js";

test.each(CATALOGUE)("no fault of $file.name has English in its Korean", async (entry) => {
  const faults = faultsFor(problemOf(entry), await extrasOf(entry));
  const texts = faults.flatMap(({ does, advice }) => [does.ko, advice.ko]);
  expect(texts.length).toBeGreaterThan(20);
  expect(texts.filter((text) => englishIn(text).length > 0)).toEqual([]);
});
