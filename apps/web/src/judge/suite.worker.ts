// Makes one problem's suite beside the judge.
import { buildSuite, type TestFile } from "@gridwalk/cases";
import { entryNamed, extrasOf, problemOf } from "@gridwalk/catalogue";
import { expose } from "comlink";
import { createStore, get, set } from "idb-keyval";

interface Kept {
  /** This script's address, which holds a hash of all the code that makes a suite. */
  readonly maker: string;
  readonly parts: TestFile[][];
}

/** The cache only saves time, so whatever goes wrong with it is ignored. */
function stored<T>(
  work: (store: ReturnType<typeof createStore>) => Promise<T>,
): Promise<T | undefined> {
  return Promise.resolve()
    .then(() => work(createStore("gridwalk-suites", "suites")))
    .catch(() => undefined);
}

/** Posts each file to `port`, and then null. */
async function makeSuite(name: string, seed: number, port: MessagePort): Promise<void> {
  const entry = entryNamed(name)!;
  const kept = await stored((store) => get<Kept>(name, store));
  const parts = kept?.maker === location.href ? kept.parts : [];
  let isNew = false;
  const cache = {
    read: (part: number) => parts[part],
    write(part: number, files: TestFile[]): void {
      parts[part] = files;
      isNew = true;
    },
  };
  for (const file of buildSuite(problemOf(entry), await extrasOf(entry), seed, { cache }).files())
    port.postMessage(file);
  port.postMessage(null);
  if (isNew)
    await stored((store) => set(name, { maker: location.href, parts } satisfies Kept, store));
}

export type MakeSuite = typeof makeSuite;

expose(makeSuite);
