// CodeMirror, set up for a beginner.
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const LANGUAGES = { python, javascript };

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: tags.string, color: "var(--code-text)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "bold" },
]);

const theme = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { padding: "10px 0", caretColor: "var(--ink) !important" },
  ".cm-gutters": { border: "none", background: "var(--paper)", color: "var(--ink-soft)" },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0 8px 0 14px" },
  ".cm-specialChar": { color: "var(--alarm)" },
  ".marked-line": { background: "#ff6f612e", boxShadow: "inset 4px 0 var(--alarm)" },
});

const markLine = StateEffect.define<number | undefined>();

/** The line of an error. Typing takes the mark away, because the error may be gone. */
const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }): DecorationSet {
    const start = effects.find((effect) => effect.is(markLine));
    if (!start) return docChanged ? Decoration.none : marks;
    const mark = Decoration.line({ class: "marked-line" });
    return Decoration.set(start.value === undefined ? [] : mark.range(start.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

interface EditorProps {
  readonly label: string;
  readonly language: keyof typeof LANGUAGES;
  readonly text: string;
  /** Counted from 1. A new object marks its line again. */
  readonly mark?: { readonly line?: number } | null;
  /** Without this, the text can only be read. */
  onType?(text: string): void;
  onSubmit?(): void;
}

function extensionsFor(latest: { readonly current: EditorProps }): Extension {
  const { label, language, onType } = latest.current;
  function submit(): boolean {
    latest.current.onSubmit?.();
    return true;
  }
  return [
    LANGUAGES[language](),
    indentUnit.of(language === "python" ? "    " : "  "),
    [lineNumbers(), history(), indentOnInput(), bracketMatching(), markedLine],
    [theme, syntaxHighlighting(colours), highlightSpecialChars({ addSpecialChars: /\u00a0/ })],
    EditorView.lineWrapping,
    EditorState.readOnly.of(!onType),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
    // After Escape, CodeMirror lets the next Tab move the focus.
    keymap.of([
      { key: "Mod-Enter", run: submit },
      { key: "Tab", run: indentMore, shift: indentLess },
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (docChanged && !transactions.some((each) => each.isUserEvent("replace")))
        latest.current.onType?.(state.doc.toString());
    }),
  ];
}

export function Editor(props: EditorProps): JSX.Element {
  const { text, mark } = props;
  const latest = useRef(props);
  latest.current = props;
  const element = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);

  useLayoutEffect(() => {
    // In a shadow root, CodeMirror's styles need no exception from the site's security policy.
    const parent = element.current?.attachShadow({ mode: "open" });
    editor.current = new EditorView({ parent, doc: text, extensions: extensionsFor(latest) });
    return () => editor.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const doc = editor.current?.state.doc;
    if (!doc || doc.toString() === text) return;
    editor.current?.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      userEvent: "replace",
    });
  }, [text]);

  useLayoutEffect(() => {
    const doc = editor.current?.state.doc;
    const start = mark?.line && doc?.line(Math.max(1, Math.min(mark.line, doc.lines))).from;
    const scroll = start === undefined ? [] : [EditorView.scrollIntoView(start, { yMargin: 60 })];
    editor.current?.dispatch({ effects: [markLine.of(start), ...scroll] });
  }, [mark]);

  return <div ref={element} class="editor" translate={false} />;
}
