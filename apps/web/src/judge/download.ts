import { Failure } from "@gridwalk/problem";

/** A runtime's files, each packed with gzip, and their size in all. See vite.config.ts. */
export interface Runtime {
  readonly folder: string;
  readonly files: readonly string[];
  readonly bytes: number;
}

declare global {
  const RUNTIMES: Readonly<Record<"python" | "clang", Runtime>>;
}

export type OnDownload = (bytes: number, total: number) => void;

const CACHE = "gridwalk-runtimes";

/** Every script of the site is in one folder, beside that of the runtimes. */
export function addressOf({ folder }: Runtime, file: string): string {
  return new URL(`../${folder}/${file}`, location.href).href;
}

/** A runtime's files by name. The browser keeps them, where it has room and allows it. */
export async function download(
  runtime: Runtime,
  onDownload: OnDownload,
): Promise<Record<string, ArrayBuffer>> {
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  let bytes = 0;
  const fetched = async (url: string): Promise<ArrayBuffer> => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        bytes += chunk.length;
        onDownload(bytes, runtime.bytes);
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body!.pipeThrough(counter)).arrayBuffer();
  };
  const load = async (file: string): Promise<[string, ArrayBuffer]> => {
    const url = addressOf(runtime, `${file}.bin`);
    try {
      const kept = await (await cache?.match(url))?.arrayBuffer();
      const packed = kept ?? (await fetched(url));
      const stream = new Response(packed).body!.pipeThrough(new DecompressionStream("gzip"));
      const data = await new Response(stream).arrayBuffer();
      // Only now is it known to be whole.
      if (!kept) await cache?.put(url, new Response(packed)).catch(() => {});
      return [file, data];
    } catch (error) {
      await cache?.delete(url).catch(() => {});
      throw new Failure("download", `${file}: ${(error as Error).message}`);
    }
  };
  const files = await Promise.all(runtime.files.map(load));
  const isCurrent = (url: string): boolean =>
    Object.values(RUNTIMES).some(({ folder }) => url.includes(folder));
  for (const { url } of (await cache?.keys()) ?? []) if (!isCurrent(url)) await cache!.delete(url);
  return Object.fromEntries(files);
}

/** Answers a runtime's own `fetch` from the files that are already here. */
export function responseWith(files: Readonly<Record<string, ArrayBuffer>>, url: unknown): Response {
  const file = files[`${url}`.split("/").at(-1)!];
  return new Response(file, { headers: { "content-type": "application/wasm" } });
}
