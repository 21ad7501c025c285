// The input editor, and the other ways in which text arrives: pasted, dropped or opened.
import { Annotation, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars } from "@codemirror/view";
import { InputError } from "../python/client.js";
import { requireModest, toText } from "../text.js";
import { byId } from "./dom.js";
import { editorBasics, focusOnClick } from "./editor.js";
import { explain, showOutcome } from "./messages.js";

/** @typedef {import("../main.js").App} App */

const TYPING_PAUSE_MS = 1000;
// Control characters and NUL bytes mean UTF-16 or a binary file, which Python tells apart.
const CONTROL = /[^\P{Cc}\t\n\r]/u;

/** @type {import("@codemirror/state").AnnotationType<boolean>} */
const fromStore = Annotation.define();
/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setMarks = StateEffect.define();
const marks = StateField.define({
  create: () => Decoration.none,
  update: (old, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setMarks))?.value ?? (docChanged ? Decoration.none : old),
  provide: (field) => EditorView.decorations.from(field),
});

/** @param {App} app */
export function mountInput(app) {
  const { store, solving } = app;
  let shown = store.sheet.text;
  let burst = { lastKey: 0 };

  const view = new EditorView({
    parent: byId("input"),
    doc: shown,
    extensions: [
      editorBasics("Contest input", "Paste an input here"),
      highlightSpecialChars(),
      marks,
      EditorView.domEventHandlers({ paste, drop: (event) => Boolean(event.dataTransfer?.files.length), beforeinput }),
    ],
    dispatchTransactions(transactions) {
      view.update(transactions);
      const edit = transactions.findLast((each) => each.docChanged && !each.annotation(fromStore));
      if (!edit) return;
      const isTyping = edit.isUserEvent("input.type") || edit.isUserEvent("delete");
      if (performance.now() - burst.lastKey > TYPING_PAUSE_MS) burst = { lastKey: 0 };
      burst.lastKey = performance.now();
      shown = view.state.doc;
      store.setText(shown, isTyping && burst);
    },
  });
  focusOnClick(view);

  /** @param {ClipboardEvent} event */
  function paste(event) {
    const pasted = event.clipboardData?.getData("text/plain");
    if (pasted)
      ifAcceptable(() =>
        view.dispatch(view.state.replaceSelection(toText(pasted)), { scrollIntoView: pasted.length < 200 }),
      );
    else openFirst(app, event.clipboardData?.files);
    return true;
  }

  /** @param {InputEvent} event Undo from the browser's own menu. */
  function beforeinput({ inputType }) {
    if (inputType === "historyUndo") store.undo();
    if (inputType === "historyRedo") store.redo();
    return inputType.startsWith("history");
  }

  store.subscribe(({ textChanges }) => {
    if (store.sheet.text === shown) return;
    shown = store.sheet.text;
    const whole = { changes: { from: 0, to: view.state.doc.length, insert: shown }, selection: { anchor: 0 } };
    view.dispatch({ ...(textChanges ? { changes: textChanges } : whole), annotations: fromStore.of(true) });
    if (!textChanges) view.scrollDOM.scrollTo(0, 0);
  });
  solving.subscribe(
    () =>
      solving.error instanceof InputError &&
      markFault(view, solving.error, performance.now() - burst.lastKey > TYPING_PAUSE_MS),
  );
  acceptArrivals(app);
}

/**
 * @param {EditorView} view
 * @param {InputError} error
 * @param {boolean} mayScroll
 */
function markFault(view, { line, culprit }, mayScroll) {
  if (!line || line > view.state.doc.lines) return;
  const { from, text } = view.state.doc.line(line);
  const ranges = [Decoration.line({ class: "cm-faulty-line" }).range(from)];
  const offset = culprit ? text.indexOf(culprit) : -1;
  if (offset >= 0)
    ranges.push(Decoration.mark({ class: "cm-culprit" }).range(from + offset, from + offset + culprit.length));
  const scroll = mayScroll ? [EditorView.scrollIntoView(from + Math.max(0, offset), { yMargin: 24, xMargin: 60 })] : [];
  view.dispatch({ effects: [setMarks.of(Decoration.set(ranges, true)), ...scroll] });
}

/** @param {App} app */
function acceptArrivals(app) {
  const picker = /** @type {HTMLInputElement} */ (byId("file"));
  byId("open-file").onclick = () => picker.click();
  picker.onchange = () => {
    openFirst(app, picker.files);
    picker.value = "";
  };

  document.addEventListener("dragover", (event) => {
    if (isInOtherField(event.target)) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  for (const name of ["dragleave", "drop"])
    document.addEventListener(name, () => document.body.classList.remove("dropping"));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));

  /**
   * What is pasted or dropped outside every field replaces the input.
   * @param {Event} event
   * @param {DataTransfer | null} parcel
   */
  function receive(event, parcel) {
    const isDroppedFile = event.type === "drop" && Boolean(parcel?.files.length);
    if (isInOtherField(event.target) || (event.defaultPrevented && !isDroppedFile)) return;
    event.preventDefault();
    // What lands beside the solution's editor is more likely code than a grid.
    if (byId("checker").contains(/** @type {Node} */ (event.target))) return;
    const text = isDroppedFile ? "" : parcel?.getData("text/plain");
    if (text) ifAcceptable(() => app.store.setText(toText(text)));
    else openFirst(app, parcel?.files);
  }
}

/** @param {EventTarget | null} target */
export function isInOtherField(target) {
  return target instanceof Element && target.closest("input:not([type=checkbox]), textarea, #solution") !== null;
}

/** @param {() => void} take */
function ifAcceptable(take) {
  try {
    take();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    showOutcome(`That text was not taken. ${error.message} Your input is unchanged.`);
  }
}

let latestFile = /** @type {File | null} */ (null);

/**
 * @param {App} app
 * @param {FileList | null} [files]
 */
async function openFirst({ store, python }, files) {
  const [file, count] = [files?.[0], files?.length ?? 0];
  if (!file) return;
  latestFile = file;
  try {
    const text = toText(await fileText(file, python));
    if (file !== latestFile) return;
    store.setText(text);
    if (count > 1) showOutcome(`Opened only ${file.name}, the first of ${count} files.`, { tone: "notice" });
  } catch (error) {
    showOutcome(`${file.name} was not opened. ${explain(error).replace(/^./, (first) => first.toUpperCase())}`);
  }
}

/**
 * @param {File} file
 * @param {App["python"]} python
 */
export async function fileText(file, python) {
  requireModest(file.size);
  const contents = await file.arrayBuffer().catch(() => {
    throw new InputError({ message: "It could not be read. Is it a folder?" });
  });
  const text = new TextDecoder().decode(contents);
  if (!text.includes("\ufffd") && !CONTROL.test(text.slice(0, 4096))) return text;
  const { data } = await python.request("decode", {}, { data: new Uint8Array(contents), isUrgent: true });
  return new TextDecoder().decode(data);
}
