// A program's editor. Unlike the input, it has an undo history of its own, one for each text that it shows.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, Prec, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { classes } from "../../dom/classes.js";
import { editorBasics, focusOnClick } from "../../dom/editor.js";
import { useApp } from "../../state/hooks.js";
import { describeEdit, isPaste } from "../../state/text.js";
import styles from "./editor.module.css";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction, tags.standard(tags.typeName)], color: "var(--accent)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--blue)" },
  { tag: [tags.string, tags.character], color: "var(--good)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);
const GRAMMARS = { python: pythonLanguage, cpp: cppLanguage, c: cppLanguage, java: cppLanguage, rust: [] };
const grammarSlot = new Compartment();
const markSlot = new Compartment();
const faultyLine = Decoration.line({ class: "cm-faulty-line" });

/**
 * @typedef {object} Props
 * @property {string} id
 * @property {string} label
 * @property {string} hint shown while it is empty
 * @property {string} [class]
 * @property {string} name of the text, in the store
 * @property {() => string} read gives that text as it is now
 * @property {import("../../state/checking-languages.js").LanguageId} language
 * @property {number | null} [markedLine]
 * @property {() => void} [onSubmit]
 * @property {(source: string, edit: ReturnType<typeof describeEdit>) => void} onEdit
 * @property {{current: EditorView | null}} [viewRef]
 */

/** @param {Props} props */
export function CodeEditor(props) {
  const { id, name, read, language, markedLine, viewRef } = props;
  const { store } = useApp();
  const [code, grammar] = [read(), GRAMMARS[language]];
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const latest = useRef(props);
  latest.current = props;
  const [view, states] = useMemo(() => [new EditorView(), /** @type {Map<string, EditorState>} */ (new Map())], []);

  useLayoutEffect(() => {
    box.current?.append(view.dom);
    focusOnClick(view);
    if (viewRef) viewRef.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    view.setState(states.get(name) ?? EditorState.create({ doc: code, extensions: extensions(latest) }));
    return () => states.set(name, view.state);
  }, [name]);

  useLayoutEffect(() => {
    // More may have been typed since this was rendered.
    const text = view.state.toText(read());
    // Saved code may open after the editor has, and that is no edit to undo.
    const annotations = Transaction.addToHistory.of(store.edits.peek() > 0);
    if (!text.eq(view.state.doc))
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, annotations });
  }, [name, code]);

  useLayoutEffect(() => view.dispatch({ effects: grammarSlot.reconfigure(grammar) }), [name, grammar]);

  useLayoutEffect(() => {
    const { doc } = view.state;
    view.dispatch({ effects: markSlot.reconfigure(markedLine ? marking(markedLine) : []) });
    if (markedLine && markedLine <= doc.lines)
      view.dispatch({ effects: EditorView.scrollIntoView(doc.line(markedLine).from, { y: "center" }) });
  }, [name, markedLine]);

  return <div id={id} class={classes("editor", styles.code, props.class)} data-testid={id} ref={box} />;
}

/** @param {number} line */
function marking(line) {
  return EditorView.decorations.compute(["doc"], ({ doc }) =>
    Decoration.set(faultyLine.range(doc.line(Math.min(line, doc.lines)).from)),
  );
}

/** @param {{current: Props}} props */
function extensions(props) {
  const submit = () => {
    props.current.onSubmit?.();
    return true;
  };
  return [
    editorBasics(`${props.current.label}. Escape, then Tab, leaves the editor.`, props.current.hint),
    Prec.high(keymap.of([{ key: "Mod-Enter", run: submit }])),
    keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
    history(),
    bracketMatching(),
    indentUnit.of("    "),
    syntaxHighlighting(colours),
    grammarSlot.of([]),
    markSlot.of([]),
    // A dropped file is opened, as it is anywhere in the place. CodeMirror would insert it.
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    EditorView.updateListener.of(({ docChanged, state, changes, transactions }) => {
      if (docChanged && !state.doc.eq(state.toText(props.current.read())))
        props.current.onEdit(state.doc.toString(), describeEdit(changes, transactions.some(isPaste)));
    }),
  ];
}
