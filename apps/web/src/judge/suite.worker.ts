// Makes one problem's suite beside the judge, and posts each file, and then null.
import { buildSuite, type TestFile } from "@gridwalk/cases";
import { entryNamed, extrasOf, problemOf } from "@gridwalk/catalogue";
import { createStore, get, set } from "idb-keyval";

interface Kept {
  /** This script's address, which holds a hash of all the code that makes a suite. */
  readonly maker: string;
  readonly parts: TestFile[][];
}

self.onmessage = async ({ data: { name, seed } }: MessageEvent<{ name: string; seed: number }>) => {
  const entry = entryNamed(name)!;
  // The cache only saves time, so whatever goes wrong with it is ignored.
  const stored = <T>(
    work: (store: ReturnType<typeof createStore>) => Promise<T>,
  ): Promise<T | undefined> =>
    Promise.resolve()
      .then(() => work(createStore("gridwalk-suites", "suites")))
      .catch(() => undefined);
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
  try {
    for (const file of buildSuite(problemOf(entry), await extrasOf(entry), seed, { cache }).files())
      postMessage(file);
  } catch (error) {
    return reportError(error);
  }
  postMessage(null);
  if (isNew)
    await stored((store) => set(name, { maker: location.href, parts } satisfies Kept, store));
  close();
};
