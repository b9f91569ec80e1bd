import { entryNamed } from "@gridwalk/catalogue";
import { LANGUAGES, type Language } from "@gridwalk/problem";
import { type JSX, render } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Home } from "./home.js";
import { useLoaded } from "./lazy.js";
import { Waiting } from "./parts.js";
import { hasUnsaved, read, useStore, write } from "./store.js";
import { LookContext, useLook } from "./words.js";

declare global {
  /** The address of the project's repository, or "" where the build was not told it. */
  const REPOSITORY: string;
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function browserLanguage(): Language {
  const codes = navigator.languages.map((tag) => tag.split("-")[0]);
  return codes.find((code) => LANGUAGES.includes(code as Language)) === "ko" ? "ko" : "en";
}

/** What follows "#/" in the address. */
function currentPath(): string {
  return new URLSearchParams(`path=${location.hash.replace(/^#\/?|\/$/g, "")}`).get("path")!;
}

function Site(): JSX.Element {
  useStore();
  const [isDark, setDark] = useState(prefersDark.matches);
  prefersDark.onchange = ({ matches }) => setDark(matches);
  const language = read("language") ?? browserLanguage();
  const scheme = read("scheme") ?? (isDark ? "dark" : "light");
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.scheme = scheme;
  }, [language, scheme]);
  return (
    <LookContext.Provider value={{ language, scheme }}>
      <Frame />
    </LookContext.Provider>
  );
}

function Frame(): JSX.Element {
  const { words, language, scheme } = useLook();
  const [path, setPath] = useState(currentPath);
  /** Set from the click on the example until its page has begun to judge it. */
  const wantsExample = useRef(false);
  const main = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    addEventListener("hashchange", () => {
      setPath(currentPath());
      main.current!.focus({ preventScroll: true });
    });
  }, []);
  const entry = useMemo(() => (path ? entryNamed(path) : undefined), [path]);
  const page = useLoaded(async () => entry && import("./problem-page.js"), [!entry]);
  useEffect(() => {
    if (entry) scrollTo(0, 0);
    else document.title = `gridwalk: ${words.headline.join(" ")}`;
  }, [entry, !entry && language]);
  const other = scheme === "dark" ? "light" : "dark";
  return (
    <>
      <header class="top">
        <button type="button" class="skip" onClick={() => main.current!.focus()}>
          {words.skip}
        </button>
        <a class="brand" href="#/">
          gridwalk
        </a>
        <button
          type="button"
          class="quiet"
          lang={language === "ko" ? "en" : "ko"}
          onClick={() => write("language", language === "ko" ? "en" : "ko")}
        >
          {words.otherLanguage}
        </button>
        <button
          type="button"
          class="quiet"
          aria-label={words.toScheme[other]}
          title={words.toScheme[other]}
          onClick={() => write("scheme", other)}
        >
          <svg viewBox="0 0 20 20" width="18" height="18" aria-hidden="true">
            <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="1.8" />
            <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
          </svg>
        </button>
      </header>
      {hasUnsaved() && (
        <p class="banner" role="alert">
          {words.unsaved}
        </p>
      )}
      <main ref={main} tabIndex={-1}>
        {!entry && <Home unknown={path} wantsExample={wantsExample} />}
        {entry &&
          (page.value ? (
            <page.value.ProblemPage
              key={entry.file.name}
              entry={entry}
              wantsExample={wantsExample}
            />
          ) : (
            <Waiting state={page.state} />
          ))}
      </main>
      <footer>
        <span>{words.footer}</span>
        {REPOSITORY && <a href={REPOSITORY}>{words.source}</a>}
        <a href="licences.txt">{words.licences}</a>
      </footer>
    </>
  );
}

render(<Site />, document.getElementById("site")!);
