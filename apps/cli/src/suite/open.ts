import { availableParallelism } from "node:os";
import { buildSuite, type Suite } from "@gridwalk/cases";
import { extrasOf } from "@gridwalk/catalogue";
import type { Opened } from "../problems/open.js";
import { cacheOf } from "./cache.js";
import { Threads } from "./threads.js";

/**
 * The suite that `buildSuite` gives, but sooner: its parts come from the cache, or else are made on
 * `jobs` threads, from now on.
 */
export async function openSuite(opened: Opened, seed: number, jobs: number): Promise<Suite> {
  const { problem, entry, argument } = opened;
  return buildSuite(problem, await extrasOf(entry), seed, {
    cache: await cacheOf(opened, seed),
    startWorkers: (missing) =>
      new Threads({ argument, code: problem.origin.code, seed }, missing, jobs),
  });
}

/** The same, with every file made. */
export async function wholeSuite(opened: Opened, seed: number): Promise<Suite> {
  const suite = await openSuite(opened, seed, availableParallelism());
  for await (const _ of suite.filesAsMade(new AbortController().signal));
  return suite;
}
