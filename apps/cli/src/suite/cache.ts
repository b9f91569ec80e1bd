// The cache only saves time. Whatever goes wrong with it, the part is made as if there were none.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { Deserializer, Serializer } from "node:v8";
import { gunzipSync, gzipSync } from "node:zlib";
import type { TestFile } from "@gridwalk/cases";
import { save } from "../io/save.js";
import type { Opened } from "../problems/open.js";

/** A hash of all of gridwalk's code, which the build fills in. */
declare const GRIDWALK_BUILD: string;

/** Room for every bundled problem, with several seeds each. */
const MOST_BYTES = 100 * 2 ** 20;

/** A smaller entry counts as this much, so that there are never too many to look through. */
const LEAST_BYTES = 32 * 2 ** 10;

/** An entry, or a draft that `save` was cut short on. Nothing else in the folder is ever removed. */
const OURS = /^[\da-f]{32}-\d+\.gz$|^\.gridwalk-[\da-f-]{36}$/;

/** The finished parts of one suite, a file each, so that a run which ends early keeps some too. */
export class SuiteCache {
  readonly #folder: string;
  readonly #key: string;

  constructor(folder: string, key: string) {
    this.#folder = folder;
    this.#key = key;
  }

  read(part: number): TestFile[] | undefined {
    const name = this.#nameOf(part);
    const path = join(this.#folder, name);
    // The checksum of gzip shows damage, and the name shows an entry in another's place.
    const entry = unlessItFails(() => decoded(readFileSync(path)));
    if (entry?.name !== name) return undefined;
    unlessItFails(() => utimesSync(path, new Date(), new Date()));
    return entry.files;
  }

  write(part: number, files: TestFile[]): void {
    const name = this.#nameOf(part);
    unlessItFails(() => {
      mkdirSync(this.#folder, { recursive: true });
      const file = { path: join(this.#folder, name), content: encoded({ name, files }) };
      save([file], { force: true, isInterruptible: true });
    });
    unlessItFails(() => this.#trim());
  }

  #nameOf(part: number): string {
    return `${this.#key}-${part}.gz`;
  }

  /** Removes the entries that have gone unused the longest, until the rest fit. */
  #trim(): void {
    const entries = readdirSync(this.#folder).flatMap((name) => {
      const path = join(this.#folder, name);
      const stats = OURS.test(name) && statSync(path, { throwIfNoEntry: false });
      return stats ? { path, bytes: Math.max(stats.size, LEAST_BYTES), used: stats.mtimeMs } : [];
    });
    let total = 0;
    for (const { path, bytes } of entries.sort((a, b) => b.used - a.used)) {
      total += bytes;
      if (total > MOST_BYTES) unlessItFails(() => rmSync(path));
    }
  }
}

/** There is none for a problem file that reaches outside itself, since the key could not cover that. */
export async function cacheOf(
  { problem, entry }: Opened,
  seed: number,
): Promise<SuiteCache | undefined> {
  try {
    if (!entry) {
      const { isPure } = await import("@gridwalk/languages");
      if (!isPure(problem.origin.code)) return undefined;
    }
    // It throws as it loads, for a user who has no home folder.
    const root =
      process.env.GRIDWALK_CACHE ||
      (await import("env-paths")).default("gridwalk", { suffix: "" }).cache;
    // A bundled problem has extras, which a copy of its file lacks.
    const makers = [GRIDWALK_BUILD, process.versions.v8, Boolean(entry), problem.origin.code, seed];
    const key = createHash("sha256").update(JSON.stringify(makers)).digest("hex").slice(0, 32);
    return new SuiteCache(join(root, "suites"), key);
  } catch {
    return undefined;
  }
}

interface Entry {
  readonly name: string;
  readonly files: TestFile[];
}

// Unlike `v8.deserialize`, these classes give each grid a buffer of its own, as it had before.

function encoded(entry: Entry): Uint8Array {
  const serializer = new Serializer();
  serializer.writeHeader();
  serializer.writeValue(entry);
  return gzipSync(serializer.releaseBuffer(), { level: 1 });
}

function decoded(bytes: Uint8Array): Entry {
  const deserializer = new Deserializer(gunzipSync(bytes));
  deserializer.readHeader();
  return deserializer.readValue();
}

function unlessItFails<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
