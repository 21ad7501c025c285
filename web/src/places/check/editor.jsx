// The solution's editor. Unlike the input, it has an undo history of its own, one for each problem.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, Prec, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { classes } from "../../dom/classes.js";
import { editorBasics, focusOnClick } from "../../dom/editor.js";
import { useApp } from "../../state/hooks.js";
import { describeEdit, isPaste } from "../../state/text.js";
import styles from "./check.module.css";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction, tags.standard(tags.typeName)], color: "var(--accent)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--blue)" },
  { tag: [tags.string, tags.character], color: "var(--good)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);
const grammarSlot = new Compartment();
const markSlot = new Compartment();
const faultyLine = Decoration.line({ class: "cm-faulty-line" });

/**
 * @typedef {object} Props
 * @property {import("@codemirror/state").Extension} grammar
 * @property {number | null} markedLine
 * @property {() => void} onSubmit
 * @property {(source: string, edit: ReturnType<typeof describeEdit>) => void} onEdit
 * @property {{current: EditorView | null}} viewRef
 */

/** @param {Props} props */
export function CodeEditor(props) {
  const { grammar, markedLine, viewRef } = props;
  const { store } = useApp();
  const [problem, code] = [store.problem.value, store.code.value];
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const latest = useRef(props);
  latest.current = props;
  const [view, states] = useMemo(() => [new EditorView(), /** @type {Map<string, EditorState>} */ (new Map())], []);

  useLayoutEffect(() => {
    box.current?.append(view.dom);
    focusOnClick(view);
    viewRef.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    view.setState(states.get(problem) ?? EditorState.create({ doc: code, extensions: extensions(store, latest) }));
    return () => states.set(problem, view.state);
  }, [problem]);

  useLayoutEffect(() => {
    // More may have been typed since this was rendered.
    const text = view.state.toText(store.code.peek());
    // Saved code may open after the editor has, and that is no edit to undo.
    const annotations = Transaction.addToHistory.of(store.edits.peek() > 0);
    if (!text.eq(view.state.doc))
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text }, annotations });
  }, [problem, code]);

  useLayoutEffect(() => view.dispatch({ effects: grammarSlot.reconfigure(grammar) }), [problem, grammar]);

  useLayoutEffect(() => {
    const { doc } = view.state;
    view.dispatch({ effects: markSlot.reconfigure(markedLine ? marking(markedLine) : []) });
    if (markedLine && markedLine <= doc.lines)
      view.dispatch({ effects: EditorView.scrollIntoView(doc.line(markedLine).from, { y: "center" }) });
  }, [problem, markedLine]);

  return <div id="solution" class={classes("editor", styles.solution)} data-testid="solution" ref={box} />;
}

/** @param {number} line */
function marking(line) {
  return EditorView.decorations.compute(["doc"], ({ doc }) =>
    Decoration.set(faultyLine.range(doc.line(Math.min(line, doc.lines)).from)),
  );
}

/**
 * @param {import("../../state/store.js").Store} store
 * @param {{current: Props}} props
 */
function extensions(store, props) {
  const submit = () => {
    props.current.onSubmit();
    return true;
  };
  return [
    editorBasics(
      "Solution. Escape, then Tab, leaves the editor.",
      "Paste or drop a program in\nPython, C++ or C. It reads\nstandard input, and prints\nthe answer.",
    ),
    Prec.high(keymap.of([{ key: "Mod-Enter", run: submit }])),
    keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
    history(),
    bracketMatching(),
    indentUnit.of("    "),
    syntaxHighlighting(colours),
    grammarSlot.of([]),
    markSlot.of([]),
    // A dropped file replaces the code, as it does anywhere in Check. CodeMirror would insert it.
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    EditorView.updateListener.of(({ docChanged, state, changes, transactions }) => {
      if (docChanged && !state.doc.eq(state.toText(store.code.peek())))
        props.current.onEdit(state.doc.toString(), describeEdit(changes, transactions.some(isPaste)));
    }),
  ];
}
