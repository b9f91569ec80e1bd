import { Failure } from "@gridwalk/problem";
import type * as Yowasp from "@yowasp/clang";
import { addressOf, download, type OnDownload, responseWith } from "../download.js";

export interface Compilation {
  /** Undefined if clang refused. */
  readonly files: Yowasp.Tree | undefined;
  readonly errors: string;
}

export type Clang = (args: readonly string[], files: Yowasp.Tree) => Promise<Compilation>;

/** clang and its linker. They see only the files that they are given, and run none of the program. */
export async function loadClang(onDownload: OnDownload): Promise<Clang> {
  const files = await download(RUNTIMES.clang, onDownload);
  const { fetch } = globalThis;
  // The module keeps the `fetch` that it finds as it loads, and asks that for its files.
  globalThis.fetch = async (url) => responseWith(files, url);
  const { commands, Exit }: typeof Yowasp = await import(
    /* @vite-ignore */ addressOf(RUNTIMES.clang, "bundle.js")
  )
    .catch(({ message }) => Promise.reject(new Failure("download", message)))
    .finally(() => Object.assign(globalThis, { fetch }));
  await commands.clang(null as never, {}, { fetchProgress() {} });
  return async ([name, ...args], given) => {
    const decoder = new TextDecoder();
    let errors = "";
    const stderr = (bytes: Uint8Array | null): void => {
      if (bytes) errors += decoder.decode(bytes, { stream: true });
    };
    try {
      const made = await commands[name as "clang"](args, given, {
        stdout: stderr,
        stderr,
        decodeASCII: false,
      });
      return { files: made, errors };
    } catch (error) {
      return { files: undefined, errors: error instanceof Exit ? errors : `${errors}${error}` };
    }
  };
}
