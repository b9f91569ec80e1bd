import {
  defaultKeymap,
  history,
  historyKeymap,
  indentWithTab,
  isolateHistory,
} from "@codemirror/commands";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment, type Extension } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLineGutter,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ProgramLanguage } from "../judge/result.js";
import { useLook } from "./words.js";

const GRAMMARS: Readonly<Record<ProgramLanguage, () => Promise<Extension>>> = {
  python: async () => (await import("@codemirror/lang-python")).pythonLanguage,
  javascript: async () => (await import("@codemirror/lang-javascript")).javascriptLanguage,
  c: () => GRAMMARS.cpp(),
  cpp: async () => (await import("@codemirror/lang-cpp")).cppLanguage,
  java: async () => (await import("@codemirror/lang-java")).javaLanguage,
};

export interface Mark extends Pick<Diagnostic, "message" | "severity"> {
  readonly line: number;
}

interface EditorProps {
  /** Another language needs another editor, with a history of its own. */
  readonly language: ProgramLanguage;
  readonly text: string;
  readonly marks: readonly Mark[];
  readonly view: { current: EditorView | null };
  onChange(text: string): void;
  onFile(file: File): void;
  onSubmit(): void;
}

/** Marks a change that came from outside: a file, an example or another tab. */
const fromOutside = Annotation.define<true>();
const [grammar, labels] = [new Compartment(), new Compartment()];

export function Editor(props: EditorProps): JSX.Element {
  const { text, marks, view } = props;
  const { words } = useLook();
  const parent = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const submit = (): boolean => {
      latest.current.onSubmit();
      return true;
    };
    const editor = new EditorView({
      parent: parent.current!,
      doc: text,
      extensions: [
        [
          lintGutter(),
          lineNumbers(),
          highlightActiveLineGutter(),
          history(),
          bracketMatching(),
          indentOnInput(),
        ],
        [
          indentUnit.of("    "),
          syntaxHighlighting(classHighlighter),
          grammar.of([]),
          labels.of([]),
        ],
        keymap.of([
          { key: "Mod-Enter", run: submit },
          ...defaultKeymap,
          ...historyKeymap,
          indentWithTab,
        ]),
        EditorView.updateListener.of(({ transactions, state }) => {
          const isTyped = transactions.some(
            (each) => each.docChanged && !each.annotation(fromOutside),
          );
          if (isTyped) latest.current.onChange(state.doc.toString());
        }),
        EditorView.domEventHandlers({
          drop({ dataTransfer }) {
            const file = dataTransfer?.files[0];
            if (file) latest.current.onFile(file);
            return Boolean(file);
          },
        }),
      ],
    });
    view.current = editor;
    // With no grammar, the editor only lacks its colours.
    GRAMMARS[props.language]().then(
      (loaded) => editor.dispatch({ effects: grammar.reconfigure(loaded) }),
      () => {},
    );
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const named = EditorView.contentAttributes.of({
      "aria-label": words.program,
      "aria-describedby": "editor-keys",
    });
    view.current!.dispatch({
      effects: labels.reconfigure([named, placeholder(words.placeholder)]),
    });
  }, [words]);

  useLayoutEffect(() => {
    const editor = view.current!;
    const { doc } = editor.state;
    if (doc.toString() === text) return;
    editor.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      annotations: [fromOutside.of(true), isolateHistory.of("full")],
    });
  }, [text]);

  useLayoutEffect(() => {
    const { state } = view.current!;
    const diagnostics = marks.map(({ line, ...mark }) => {
      const { from, to, text } = state.doc.line(Math.min(line, state.doc.lines));
      return { ...mark, from: from + Math.max(text.search(/\S/), 0), to };
    });
    view.current!.dispatch(setDiagnostics(state, diagnostics));
  }, [marks]);

  return <div class="editor" ref={parent} />;
}

export function goToLine(view: EditorView, line: number): void {
  const { from, to } = view.state.doc.line(Math.min(line, view.state.doc.lines));
  view.dispatch({
    selection: { anchor: from, head: to },
    effects: EditorView.scrollIntoView(from, { y: "center" }),
  });
  view.focus();
}
