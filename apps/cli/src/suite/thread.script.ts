// A worker thread. Each message names a draft of the suite, and is answered with it.
import { readFileSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { type DraftId, draftMaker } from "@gridwalk/cases";
import { extrasOf } from "@gridwalk/catalogue";
import { decode } from "@gridwalk/languages/decode";
import { openProblem } from "../problems/open.js";
import type { Order } from "./order.js";

async function serve({ argument, code, seed }: Order): Promise<void> {
  const { problem, entry } = await openProblem(argument);
  if (!entry && decode(readFileSync(argument)) !== code) {
    throw new Error("the problem file has changed since the command read it");
  }
  const make = draftMaker(problem, await extrasOf(entry), seed);
  parentPort!.on("message", (id: DraftId) => parentPort!.postMessage(make(id)));
}

serve(workerData);
