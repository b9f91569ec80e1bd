import type { Entry } from "@gridwalk/catalogue";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Loaded } from "./lazy.js";
import { read } from "./store.js";
import { useLook } from "./words.js";

/** Of a longer text, the page shows only this much. Copy still takes all of it. */
const MOST_SHOWN = 20_000;

interface ExcerptProps {
  readonly title: string;
  readonly text: string;
  /** What stands for an empty text. */
  readonly empty?: string;
  readonly tone?: "good" | "bad" | undefined;
  /** Set where the ends of the lines are the very thing to see. */
  readonly showsLineEnds?: boolean;
  readonly children?: ComponentChildren;
}

/** Someone's text under a title, with a button that copies it. */
export function Excerpt({
  title,
  text,
  empty,
  tone,
  showsLineEnds,
  children,
}: ExcerptProps): JSX.Element {
  const { words } = useLook();
  const [isCopied, setCopied] = useState(false);
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(text);
    setCopied(true);
    setTimeout(() => setCopied(false), 1500);
  };
  const shown = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
  return (
    <figure class={`excerpt ${tone ?? ""}`}>
      <figcaption>
        <span>{title}</span>
        {children}
        {text && (
          <button type="button" class="link" onClick={copy}>
            {isCopied ? words.copied : words.copy}
          </button>
        )}
      </figcaption>
      <pre>{text ? showsLineEnds ? shown.replaceAll("\n", "⏎\n") : shown : <i>{empty}</i>}</pre>
    </figure>
  );
}

export function Waiting({ state }: Pick<Loaded<unknown>, "state">): JSX.Element {
  const { words } = useLook();
  if (state !== "failed") return <p class="waiting">{words.loading}</p>;
  return (
    <p class="waiting" role="alert">
      {words.notLoaded}{" "}
      <button type="button" onClick={() => location.reload()}>
        {words.reload}
      </button>
    </p>
  );
}

export function Status({ entry }: { readonly entry: Entry }): JSX.Element | null {
  const { words } = useLook();
  const status = read(`status:${entry.file.name}`);
  return status ? <span class={`tag ${status}`}>{words.status[status]}</span> : null;
}

export function saveFile(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
