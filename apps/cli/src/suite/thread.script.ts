// A worker thread. Each message names a part of the suite, and is answered with its next draft.
import { readFileSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { buildSuite } from "@gridwalk/cases";
import { extrasOf } from "@gridwalk/catalogue";
import { decode } from "@gridwalk/runner/decode";
import { openProblem } from "../problems/open.js";
import type { Order } from "./order.js";

async function serve({ argument, code, seed }: Order): Promise<void> {
  const { problem, entry } = await openProblem(argument);
  if (!entry && decode(readFileSync(argument)) !== code) {
    throw new Error("the problem file has changed since the command read it");
  }
  const { parts } = buildSuite(problem, await extrasOf(entry), seed);
  const drafts = parts.map((part) => part.drafts());
  parentPort!.on("message", (part: number) => parentPort!.postMessage(drafts[part]!.next()));
}

serve(workerData);
