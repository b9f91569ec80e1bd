// Runs in the sandboxed frame. It starts and ends workers for the judge, and they inherit its limits.
import { expose } from "comlink";

const workers = new Set<Worker>();

const frame = {
  start(script: string, port: MessagePort): void {
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    worker.postMessage(null, [port]);
    workers.add(worker);
  },
  endAll(): void {
    for (const worker of workers) worker.terminate();
    workers.clear();
  },
};

export type Frame = typeof frame;

addEventListener("message", ({ source, ports }) => source === parent && expose(frame, ports[0]));
