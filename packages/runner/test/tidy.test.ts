import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, rmdirSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { Workspace } from "../src/index.js";

vi.mock("node:child_process", { spy: true });
vi.mock("node:fs", { spy: true });

test("a folder that stays locked is removed by the janitor, once the command has ended", async () => {
  const workspace = new Workspace();
  const janitor = spawn.mock.results.at(-1).value;
  vi.spyOn(Atomics, "wait").mockReturnValue("timed-out");
  rmdirSync.mockImplementation(() => {
    throw new Error("EBUSY");
  });
  workspace.close();
  expect(existsSync(workspace.folder)).toBe(true);
  janitor.ref();
  janitor.stdin.end();
  await once(janitor, "exit");
  expect(existsSync(workspace.folder)).toBe(false);
});
