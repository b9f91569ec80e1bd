import { spawn } from "node:child_process";
import { expect, onTestFinished, test, vi } from "vitest";
import { Workspace } from "../src/index.js";
import { execute } from "../src/process/execute.js";

vi.mock("node:child_process", { spy: true });

function runAfterRefusals(refusals) {
  const workspace = new Workspace();
  onTestFinished(workspace.close);
  for (let left = refusals; left > 0; left--) {
    spawn.mockImplementationOnce(() => {
      throw new Error("spawn UNKNOWN");
    });
  }
  const command = [process.execPath, "-p", "'ran'"];
  return execute(workspace, { command }, { input: "", seconds: 60, megabytes: 1024 });
}

test("a start that the system refuses for a moment is tried again", async () => {
  expect(await runAfterRefusals(2)).toMatchObject({ status: 0, stdout: "ran\n" });
});

test("a start that it keeps refusing gives no verdict, and names the cause", async () => {
  await expect(runAfterRefusals(3)).rejects.toMatchObject({
    code: "cannot-run",
    message: "cannot start a process: spawn UNKNOWN",
  });
});
