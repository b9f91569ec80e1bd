import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";

test.each([
  ["@gridwalk/grid-core", 6],
  ["@gridwalk/grid-core/finder", 5],
])("%s bundles for a browser in under %d kB gzipped", (entry, kilobytes) => {
  const [bundle] = buildSync({
    stdin: { contents: `export * from "${entry}";`, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: "esm",
    platform: "browser",
    write: false,
  }).outputFiles;
  expect(gzipSync(bundle.contents).length).toBeLessThan(1000 * kilobytes);
});
