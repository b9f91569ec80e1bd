import { expect, onTestFinished, test } from "vitest";
import { Workspace } from "../src/index.js";
import { execute } from "../src/process/execute.js";
import { statOf } from "../src/process/proc.js";

const onLinux = test.runIf(process.platform === "linux");

function runner() {
  const workspace = new Workspace();
  onTestFinished(workspace.close);
  const run = (line, { env, words = [], seconds = 60 } = {}) =>
    execute(
      workspace,
      { command: ["sh", "-c", line, "sh", ...words], env },
      { input: "", seconds, megabytes: 1024 },
    );
  const session = async () => (await run("cut -d' ' -f6 /proc/$$/stat")).stdout;
  return { run, session };
}

onLinux("one shell serves run after run, and keeps nothing of the last", async () => {
  const { run, session } = runner();
  const first = await session();
  const spin = "while :; do :; done";
  const busy = await run(`(ulimit -t 1; ${spin}); echo $A`, { env: { A: "set" } });
  expect([busy.stdout, busy.seconds > 0.9]).toEqual(["set\n", true]);
  const next = await run("sleep 0.1; echo $A; exit 3");
  expect([next.stdout, next.status, next.seconds < 0.5]).toEqual(["\n", 3, true]);
  expect(await session()).toBe(first);
});

onLinux("arguments and variables reach the program as they are", async () => {
  const text = "a'b\"; $(echo c) `d` \\\n한글 *";
  const { stdout } = await runner().run('printf %s "$1$A"', { words: [text], env: { A: text } });
  expect(stdout).toBe(text + text);
});

onLinux("what a run leaves running is ended with it", async () => {
  const { stdout } = await runner().run("sleep 600 & echo $!");
  await expect.poll(() => statOf(stdout.trim())?.state ?? "Z").toBe("Z");
});

onLinux.each([
  ["is stopped", "while :; do :; done", { exceeded: "time" }],
  ["ends its own group", "kill -9 0", { status: "SIGKILL" }],
])("after a run that %s, the next one works", async (_, line, outcome) => {
  const { run } = runner();
  expect(await run(line, { seconds: 0.1 })).toMatchObject(outcome);
  expect(await run("echo ran")).toMatchObject({ status: 0, stdout: "ran\n" });
});
