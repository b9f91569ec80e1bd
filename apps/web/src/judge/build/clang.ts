import { Failure } from "@gridwalk/problem";
import type * as Yowasp from "@yowasp/clang";
import { addressOf, download, type OnDownload, responseWith } from "../download.js";

export interface Compilation {
  /** Undefined if clang refused. */
  readonly files: Yowasp.Tree | undefined;
  readonly errors: string;
  readonly output: string;
}

export type Clang = (args: readonly string[], files: Yowasp.Tree) => Promise<Compilation>;

class Capture {
  text = "";
  readonly #decoder = new TextDecoder();
  readonly write = (bytes: Uint8Array | null): void => {
    if (bytes) this.text += this.#decoder.decode(bytes, { stream: true });
  };
}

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
    const [output, errors] = [new Capture(), new Capture()];
    const streams = { stdout: output.write, stderr: errors.write, decodeASCII: false };
    let made: Yowasp.Tree | undefined;
    try {
      made = await commands[name as "clang"](args, given, streams);
    } catch (error) {
      if (!(error instanceof Exit)) errors.text += error;
    }
    return { files: made, output: output.text, errors: errors.text };
  };
}
