// The input editor. It shows the store's text, and hands every edit to the store.
import { Annotation, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars } from "@codemirror/view";
import { effect, untracked } from "@preact/signals-core";
import { useLayoutEffect, useRef } from "preact/hooks";
import { editorBasics, focusOnClick } from "../../../dom/editor.js";
import { InputError } from "../../../runtime/errors.js";
import { useApp } from "../../../state/hooks.js";
import { describeEdit, isPaste, sharedEnds } from "../../../state/text.js";
import layout from "../layout.module.css";
import { covering, setCover, showCover } from "./cover.js";
import styles from "./input.module.css";

/**
 * @import { Text, Transaction } from "@codemirror/state"
 * @import { App } from "../../../state/app.js"
 *
 * @typedef {(pasted: string, insert: (text: Text) => void) => unknown} Paste a link is opened, not inserted
 */

const TYPING_PAUSE_MS = 1000;
// After a paste this long, the start of the text says more than its end.
const LONG_PASTE = 200;
const ONE_ROW = /^\n?[\d ]*\n?$/;

/** @type {import("@codemirror/state").AnnotationType<boolean>} */
const fromStore = Annotation.define();
/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, docChanged }) =>
    effects.find((each) => each.is(setMarks))?.value ?? (docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

/** @param {{paste: Paste}} props */
export function InputEditor({ paste }) {
  const app = useApp();
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => startEditor(/** @type {HTMLElement} */ (box.current), app, paste), []);
  return <div id="input" class={`editor ${layout.input} ${styles.input}`} data-testid="input" ref={box} />;
}

/**
 * @param {HTMLElement} parent
 * @param {App} app
 * @param {Paste} paste
 */
function startEditor(parent, { store, answer, cover, faultRequests }, paste) {
  let { text: shown, lineage } = store.input.peek();
  let burst = { lastKey: Number.NEGATIVE_INFINITY };

  const view = new EditorView({
    parent,
    doc: shown,
    extensions: [
      editorBasics("Contest input", "Paste an input here"),
      highlightSpecialChars(),
      marks,
      covering(cover.spans.peek()),
      EditorView.domEventHandlers({
        paste: pasted,
        drop: (event) => Boolean(event.dataTransfer?.files.length),
        beforeinput,
      }),
    ],
    dispatchTransactions(transactions) {
      const edit = transactions.find((each) => each.docChanged && !each.annotation(fromStore));
      if (!edit) return view.update(transactions);
      const spans = cover.carry(edit.newDoc, edit.changes, isKeyed(edit));
      const { state } = transactions[transactions.length - 1];
      view.update([...transactions, state.update({ effects: setCover.of(spans) })]);
      edited(edit);
    },
  });
  focusOnClick(view);

  /** @param {Transaction} edit */
  function edited(edit) {
    const isTyped = !isPaste(edit);
    const { isReplacement, tool } = describeEdit(edit.changes, !isTyped);
    if (performance.now() - burst.lastKey > TYPING_PAUSE_MS || isReplacement) burst = { lastKey: 0 };
    burst.lastKey = performance.now();
    shown = edit.newDoc;
    const [before, after] = [edit.startState.selection.main.head, edit.newSelection.main.head];
    store.setText(shown, { isTyped, isReplacement, tool, gesture: isTyped && burst, carets: [before, after] });
  }

  /** @param {ClipboardEvent} event */
  function pasted({ clipboardData }) {
    const string = clipboardData?.getData("text/plain");
    if (string) paste(string, insert);
    return true;
  }

  /** @param {Text} text */
  function insert(text) {
    // In an untouched sample, a value or a row is an edit. Anything more is meant to take its place.
    const isWhole = !store.input.peek().isOwn && (text.lines > 2 || !ONE_ROW.test(text.toString()));
    const change = isWhole
      ? { changes: { from: 0, to: view.state.doc.length, insert: text }, selection: { anchor: text.length } }
      : view.state.replaceSelection(text);
    view.dispatch(change, { userEvent: "input.paste", scrollIntoView: text.length < LONG_PASTE });
  }

  /** @param {InputEvent} event Undo from the browser's own menu. */
  function beforeinput({ inputType }) {
    if (inputType === "historyUndo") store.undo();
    if (inputType === "historyRedo") store.redo();
    return inputType.startsWith("history");
  }

  const fault = () => {
    const { error, offer } = answer.trouble.value ?? {};
    return error instanceof InputError && !offer ? error : null;
  };
  const stops = [
    effect(() => {
      const [input, spans] = [store.input.value, cover.spans.value];
      if (input.text === shown) showCover(view, spans);
      else showText(view, input.text, spans, store.caret.peek(), input.lineage !== lineage);
      [shown, lineage] = [input.text, input.lineage];
    }),
    // While the user types, the text stays where it is.
    effect(() => markFault(view, fault(), Boolean(store.input.peek().isPasted) || !view.hasFocus)),
    effect(() => {
      if (faultRequests.value) untracked(() => goToFault(view, fault()));
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}

/** @param {Transaction} edit */
function isKeyed(edit) {
  let inserted = 0;
  edit.changes.iterChanges((_from, _to, _newFrom, _newTo, text) => {
    inserted += text.sliceString(0, LONG_PASTE).trim().length;
  });
  return !isPaste(edit) && (inserted <= 1 || edit.isUserEvent("input.type.compose"));
}

/**
 * Changes only what differs, and leaves the caret where undo says, or else at the end of the change.
 * @param {EditorView} view
 * @param {Text} text
 * @param {import("../../../state/cover.js").Spans} covered
 * @param {number | undefined} caret
 * @param {boolean} isAnother whether it is another input, and not an edit of the one shown
 */
function showText(view, text, covered, caret, isAnother) {
  const old = view.state.doc;
  const { start, end } = isAnother ? { start: 0, end: 0 } : sharedEnds(old, text);
  view.dispatch({
    changes: { from: start, to: old.length - end, insert: text.slice(start, text.length - end) },
    selection: { anchor: Math.min(caret ?? text.length - end, text.length) },
    scrollIntoView: caret !== undefined && view.hasFocus,
    effects: setCover.of(covered),
    annotations: fromStore.of(true),
  });
  if (isAnother && !(caret !== undefined && view.hasFocus)) view.scrollDOM.scrollTo(0, 0);
}

/**
 * @param {EditorView} view
 * @param {InputError | null} error
 */
function faultRange(view, error) {
  if (!error?.line || error.line > view.state.doc.lines) return null;
  const { from: lineStart, text } = view.state.doc.line(error.line);
  // Python counts characters, and the editor their UTF-16 units.
  const before = [...text.slice(0, 2 * (error.column ?? 0))].slice(0, (error.column ?? 1) - 1).join("").length;
  const found = error.culprit ? text.indexOf(error.culprit, before) : -1;
  const from = lineStart + (found < 0 ? before : found);
  return { lineStart, from, to: from + (found < 0 ? 0 : error.culprit.length) };
}

/** @param {number} position */
const reveal = (position) => EditorView.scrollIntoView(position, { yMargin: 24, xMargin: 60 });

/**
 * @param {EditorView} view
 * @param {InputError | null} error
 * @param {boolean} mayScroll
 */
function markFault(view, error, mayScroll) {
  const range = faultRange(view, error);
  if (!range) return;
  const ranges = [Decoration.line({ class: "cm-faulty-line" }).range(range.lineStart)];
  if (range.to > range.from) ranges.push(Decoration.mark({ class: "cm-culprit" }).range(range.from, range.to));
  view.dispatch({ effects: [setMarks.of(Decoration.set(ranges, true)), ...(mayScroll ? [reveal(range.from)] : [])] });
}

/**
 * @param {EditorView} view
 * @param {InputError | null} error
 */
function goToFault(view, error) {
  const range = faultRange(view, error);
  if (!range) return;
  view.focus();
  view.dispatch({ selection: { anchor: range.from, head: range.to }, effects: reveal(range.from) });
}
