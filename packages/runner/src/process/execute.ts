import { closeSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import type { Job, Outcome } from "@gridwalk/judge";
import { Failure, type Translated } from "@gridwalk/problem";
import { type Launch, type Started, startOnWindows } from "./launch.js";
import { Meter } from "./meter.js";
import { RunFolder } from "./run-folder.js";
import { secondsIn, startInShell, statusOf } from "./shell.js";
import { systemGauge } from "./usage.js";
import type { Workspace } from "./workspace.js";

/** Windows now and then refuses one start among many, and allows the next. */
const [STARTS, PAUSE_MS] = [3, 100];

class RefusedStart extends Failure {}

const cannotStart = ({ message }: Error): Translated => ({
  en: `cannot start a process: ${message}`,
  ko: `프로세스를 시작할 수 없습니다: ${message}`,
});

/** Runs a process to its end or to a limit, and leaves nothing of it running. */
export async function execute(workspace: Workspace, launch: Launch, job: Job): Promise<Outcome> {
  for (let left = STARTS - 1; left > 0; left--) {
    try {
      return await executeOnce(workspace, launch, job);
    } catch (error) {
      if (!(error instanceof RefusedStart)) throw error;
      await pause(PAUSE_MS);
    }
  }
  return executeOnce(workspace, launch, job);
}

async function executeOnce(workspace: Workspace, launch: Launch, job: Job): Promise<Outcome> {
  job.signal?.throwIfAborted();
  const folder = new RunFolder(workspace, job);
  const started = start(workspace, launch, folder, job);
  try {
    const meter = new Meter(job);
    const { status, stopped } = await watch(started, launch, folder, meter, job.signal);
    job.signal?.throwIfAborted();
    folder.requireRoom();

    // Readings miss the last moments of a run, so the shell and the program say what it used too.
    const [own, shellSeconds] = [folder.usage(), secondsIn(folder.text("times"))];
    const byClock = process.platform === "win32" && !own;
    const seconds = byClock
      ? meter.unseenSeconds
      : Math.max(meter.seconds, own?.seconds ?? 0, shellSeconds ?? 0);
    const megabytes = Math.max(meter.megabytes, own?.megabytes ?? 0) || null;
    const { text: stdout, tooLong } = folder.output();
    const exceeded = ((): Outcome["exceeded"] => {
      if (tooLong) return "output";
      if (stopped) return stopped;
      if (seconds > job.seconds) return byClock ? "waiting" : "time";
      return status === 0 && (megabytes ?? 0) > job.megabytes ? "memory" : undefined;
    })();
    return { exceeded, status, stdout, stderr: folder.errors(), seconds, megabytes };
  } finally {
    started.finish();
    workspace.release(folder.path);
  }
}

function start(workspace: Workspace, given: Launch, folder: RunFolder, job: Job): Started {
  const launch = { cwd: folder.path, ...given, env: { ...given.env, ...folder.env } };
  // A shell opens them again, but its failure to do so would pass for the program's.
  const stdio = folder.open();
  try {
    return process.platform === "win32"
      ? startOnWindows(workspace, launch, stdio)
      : startInShell(workspace, launch, folder.path, job.seconds);
  } catch (error) {
    // Node throws for some causes, and tells of the others in an event.
    throw new RefusedStart("cannot-run", cannotStart(error as Error));
  } finally {
    for (const descriptor of stdio) closeSync(descriptor);
  }
}

/** Waits for the run, and stops it if it goes over a limit. */
async function watch(
  started: Started,
  { command }: Launch,
  folder: RunFolder,
  meter: Meter,
  signal: AbortSignal | undefined,
): Promise<{ status: number | string; stopped: Outcome["exceeded"] }> {
  const gauge = systemGauge(folder);
  const exit = started.exit.catch((error: Error) => {
    throw new Failure("cannot-run", cannotStart(error));
  });
  let stopped: Outcome["exceeded"];
  const period = gauge.milliseconds;
  // A user's command has no support code to say what it used, so even a short run needs a reading.
  const first = typeof command === "string" ? period / 8 : period;
  for (let last = performance.now(), wait = first; ; wait = Math.min(2 * wait, period)) {
    const ended = await within(exit, wait);
    const gap = (performance.now() - last) / 1000;
    last = performance.now();
    if (ended) {
      // No reading covers the last stretch, but the clock must count it.
      meter.add(undefined, gap);
      const [code, name] = ended;
      // We may have been busy ourselves, and have taken a program that had ended for one asleep.
      const byItself = process.platform === "win32" ? code === 0 : name === null;
      if (byItself && stopped === "waiting") stopped = undefined;
      return { status: name ?? statusOf(code), stopped };
    }
    stopped ??= folder.isFlooded()
      ? "output"
      : meter.add(await gauge.reading(started.leader.pid!), gap);
    if (stopped || signal?.aborted) started.kill();
  }
}

/** The promise's value, or undefined if it takes longer than this. */
function within<T>(promise: Promise<T>, milliseconds: number): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), milliseconds);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
