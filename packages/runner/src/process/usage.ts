import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { STACK_BYTES } from "./launch.js";
import { idsIn, membersOf, procFile, statOf } from "./proc.js";
import type { RunFolder } from "./run-folder.js";

/** What a running program and its children have used so far. */
export interface Reading {
  readonly seconds: number;
  /** The memory of its largest process. */
  readonly megabytes: number;
  /** How much of that may be the main thread's stack. */
  readonly stackMegabytes: number;
  /** Whether it is running, or waiting only for a core or the disk. */
  isBusy(): boolean;
}

export interface Gauge {
  /** How often a reading can be afforded. */
  readonly milliseconds: number;
  /** `leader` leads the session, and the process group, of all that is measured. */
  reading(leader: number): Reading | undefined | Promise<Reading | undefined>;
}

const BUSY = /^[RDU]/;

const PROC_GAUGE: Gauge = {
  milliseconds: 15,
  reading(leader) {
    // The leader's own count holds its earlier runs.
    const pids = membersOf(leader).filter((pid) => pid !== `${leader}`);
    let [seconds, megabytes, stackMegabytes] = [0, 0, 0];
    // Parents come first, so a child that is waited for in between is never counted twice.
    for (const pid of pids) {
      seconds += statOf(pid)?.seconds ?? 0;
      const status = procFile(`${pid}/status`);
      const size = (name: string): number =>
        Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(status)?.[1] ?? 0) / 1024;
      if (size("VmHWM") > megabytes) [megabytes, stackMegabytes] = [size("VmHWM"), size("VmStk")];
    }
    const isBusy = (): boolean =>
      pids.some((pid) =>
        idsIn(`${pid}/task`).some((id) => BUSY.test(statOf(`${pid}/task/${id}`)?.state ?? "")),
      );
    return { seconds, megabytes, stackMegabytes, isBusy };
  },
};

const PS_GAUGE: Gauge = {
  milliseconds: 200,
  // To list every process takes 0.1 s on macOS, so it asks for one group, and does not block.
  async reading(leader) {
    const columns = ["pgid", "state", "time", "rss"].flatMap((name) => ["-o", `${name}=`]);
    const listing = await promisify(execFile)("/bin/ps", ["-g", `${leader}`, ...columns]).catch(
      () => undefined,
    );
    if (!listing) return undefined;
    const { stdout } = listing;
    const rows = stdout.split("\n").map((line) => line.trim().split(/\s+/));
    const own = rows.filter(([group]) => group === `${leader}`);
    const secondsIn = (time: string): number =>
      time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
    return {
      seconds: own.reduce((sum, row) => sum + secondsIn(row[2]!), 0),
      megabytes: Math.max(0, ...own.map((row) => Number(row[3]) / 1024)),
      stackMegabytes: 0,
      isBusy: () => own.some((row) => BUSY.test(row[1]!)),
    };
  },
};

/** Node cannot measure a child on Windows, so there a language's support code keeps reporting. */
function reportGauge(folder: RunFolder): Gauge {
  return {
    // Longer than the gap between two reports, or a busy program would look idle.
    milliseconds: 50,
    reading() {
      const usage = folder.usage();
      return usage && { ...usage, stackMegabytes: STACK_BYTES / 2 ** 20, isBusy: () => false };
    },
  };
}

export function systemGauge(folder: RunFolder): Gauge {
  if (process.platform === "win32") return reportGauge(folder);
  return process.platform === "linux" ? PROC_GAUGE : PS_GAUGE;
}
