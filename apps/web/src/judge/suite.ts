import { buildSuite, type Extras, type Suite, type TestFile } from "@gridwalk/cases";
import { Failure, type Problem } from "@gridwalk/problem";
import { transfer } from "comlink";
import type { MakeSuite } from "./suite.worker.js";

/** The suite that `buildSuite` gives, but made on another thread from now on, or read from a cache. */
export function openSuite(problem: Problem, extras: Extras, seed: number, make: MakeSuite): Suite {
  const own = buildSuite(problem, extras, seed);
  const made: TestFile[] = [];
  let state: "making" | "whole" | "failed" = "making";
  const news = new EventTarget();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }: MessageEvent<TestFile | null>) => {
    if (data) made.push(data);
    else state = "whole";
    news.dispatchEvent(new Event("change"));
  };
  make(problem.name, seed, transfer(port2, [port2])).catch(() => {
    state = "failed";
    news.dispatchEvent(new Event("change"));
  });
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
  };
}
