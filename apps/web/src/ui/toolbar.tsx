import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ProgramLanguage } from "../judge/result.js";
import { chooseLanguage, commandFor, PROGRAM_LANGUAGES, undoReplacement } from "./drafts.js";
import { saveFile } from "./parts.js";
import { read, write } from "./store.js";
import { useLook } from "./words.js";

interface ToolbarProps {
  readonly problem: string;
  readonly language: ProgramLanguage;
  readonly text: string;
  onFile(file: File): void;
}

/** What stands above the editor. */
export function Toolbar({ problem, language, text, onFile }: ToolbarProps): JSX.Element {
  const { words } = useLook();
  const picker = useRef<HTMLInputElement>(null);
  const replaced = read(`replaced:${problem}:${language}`)?.at(-1);
  const choose = (chosen: ProgramLanguage): void => {
    chooseLanguage(problem, chosen);
    write("program-language", chosen);
  };
  const open = (input: HTMLInputElement): void => {
    if (input.files?.[0]) onFile(input.files[0]);
    // The same file may be chosen again, after a change to it.
    input.value = "";
  };
  return (
    <>
      <div class="row toolbar">
        <select
          aria-label={words.language}
          value={language}
          onChange={({ currentTarget }) => choose(currentTarget.value as ProgramLanguage)}
        >
          {Object.entries(PROGRAM_LANGUAGES).map(([value, { name }]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
        <button type="button" class="quiet" onClick={() => picker.current!.click()}>
          {words.openFile}
        </button>
        <button
          type="button"
          class="quiet"
          onClick={() => saveFile(PROGRAM_LANGUAGES[language].path, text)}
        >
          {words.saveFile}
        </button>
        <input
          type="file"
          hidden
          ref={picker}
          onChange={({ currentTarget }) => open(currentTarget)}
        />
      </div>
      {replaced && (
        <p class="row strip">
          <span>{words.loaded(replaced.by || words.example)}</span>
          <button type="button" class="link" onClick={() => undoReplacement(problem, language)}>
            {words.undo}
          </button>
          <button
            type="button"
            class="link"
            onClick={() => write(`replaced:${problem}:${language}`, undefined)}
          >
            {words.keep}
          </button>
        </p>
      )}
      {language === "java" && (
        <p class="strip">
          {words.noJava} <code>{commandFor(problem, language)}</code>
        </p>
      )}
    </>
  );
}
