import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { COMMAND, ENV, hasTool, ROOT, scratchFolder } from "../../cli/test/command.js";

const PAGES = [
  "README.md",
  "apps/cli/README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const canRun = process.platform !== "win32" && ["g++", "python3"].every(hasTool);

/** Each `$` line of a page's console blocks, with the output shown under it. */
function runsIn(text) {
  return [...text.matchAll(/^```console\n(.*?)^```/gms)]
    .flatMap(([, block]) => block.split(/^\$ /m).slice(1))
    .map((run) => /^(?<command>.*?)\n(?<shown>.*)/s.exec(run).groups);
}

/** The output as shown, where a line of "…" stands for any lines. */
function patternOf(shown) {
  const parts = shown.split(/^…\n/m).map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return new RegExp(`^${parts.join("[^]*")}$`);
}

describe.each(PAGES)("%s", (page) => {
  const text = readFileSync(join(ROOT, page), "utf8");

  test("links only to files that exist", () => {
    const targets = text.match(/(?<=\]\(|src=")(?!https?:)[^#")]+/g) ?? [];
    expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
  });

  if (runsIn(text).length === 0) return;

  test.runIf(canRun)("shows what its commands really print", () => {
    const [cwd, bin] = [scratchFolder(), scratchFolder()];
    for (const name of ["inputs", "wrong"])
      cpSync(join(ROOT, "examples", name), join(cwd, "examples", name), { recursive: true });
    writeFileSync(
      join(bin, "gridwalk"),
      `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" "$@"\n`,
      { mode: 0o755 },
    );
    const env = { ...ENV, PATH: bin + delimiter + ENV.PATH };
    for (const { command, shown } of runsIn(text)) {
      const { status, stdout } = spawnSync(`exec 2>&1; ${command}`, {
        cwd,
        env,
        shell: true,
        encoding: "utf8",
      });
      if (shown) expect(stdout, command).toMatch(patternOf(shown));
      else
        expect(status, `${command}\n${stdout}`).toBeOneOf(
          command.includes(" judge ") ? [0, 1] : [0],
        );
    }
  });
});
