import { useEffect, useState } from "preact/hooks";

export interface Loaded<T> {
  readonly value?: T;
  readonly state: "loading" | "loaded" | "failed";
}

/** What `load` gives, from when it has come. It is called again when one of `keys` changes. */
export function useLoaded<T>(load: () => Promise<T>, keys: readonly unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({ state: "loading" });
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setLoaded({ value, state: "loaded" }),
      () => isWanted && setLoaded({ state: "failed" }),
    );
    return () => {
      isWanted = false;
    };
  }, keys);
  return loaded;
}
