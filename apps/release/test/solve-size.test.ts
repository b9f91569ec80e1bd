import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../cli/test/command.js";

const built = (name) => readFileSync(join(ROOT, "apps", "cli", "dist", name), "utf8");

test("a plain solve of a bundled problem loads no decoder and no solution", () => {
  expect(built("decode.cjs").includes("createMultibyteDecoder")).toBe(true);
  expect(built("solve-by-rules.cjs").match(/createMultibyteDecoder|#include|import sys/)).toBe(
    null,
  );
});
