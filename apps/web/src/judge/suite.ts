import { buildSuite, type Extras, type Suite, type TestFile } from "@gridwalk/cases";
import { Failure, type Problem } from "@gridwalk/problem";

/** The suite that `buildSuite` gives, but made on another thread from now on, or read from a cache. */
export function openSuite(
  problem: Problem,
  extras: Extras,
  seed: number,
): Suite & { close(): void } {
  const own = buildSuite(problem, extras, seed);
  const made: TestFile[] = [];
  let state: "making" | "whole" | "failed" = "making";
  const news = new EventTarget();
  const worker = new Worker(new URL("suite.worker.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<TestFile | null>) => {
    if (data) made.push(data);
    else state = "whole";
    news.dispatchEvent(new Event("change"));
  };
  worker.onerror = () => {
    state = "failed";
    news.dispatchEvent(new Event("change"));
  };
  worker.postMessage({ name: problem.name, seed });
  return {
    ...own,
    *files() {
      let index = 0;
      while (index < made.length) yield made[index++]!;
      if (state !== "whole") for (const file of own.files()) if (--index < 0) yield file;
    },
    async *filesAsMade() {
      for (let index = 0; index < made.length || state !== "whole"; ) {
        if (index < made.length) yield made[index++]!;
        else if (state === "failed") throw new Failure("download", "suite.worker.js");
        else
          await new Promise((resolve) => news.addEventListener("change", resolve, { once: true }));
      }
    },
    close: () => worker.terminate(),
  };
}
