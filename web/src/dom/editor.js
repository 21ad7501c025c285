// What the input editor and the solution editor have in common.
import { standardKeymap } from "@codemirror/commands";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";

const theme = EditorView.theme({
  "&": { height: "100%", fontSize: "0.875rem" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink)", padding: "0.4rem 0" },
  ".cm-gutters": {
    background: "var(--surface)",
    color: "var(--muted)",
    borderColor: "var(--line)",
    fontSize: "0.75rem",
  },
  ".cm-lineNumbers .cm-gutterElement": { padding: "0.05rem 0.4rem 0 0.5rem" },
  ".cm-placeholder": { color: "var(--muted)" },
  ".cm-faulty-line": { background: "var(--bad-wash)" },
  ".cm-culprit": { color: "var(--bad)", textDecoration: "underline wavy", fontWeight: "700" },
});

/**
 * @param {string} label
 * @param {string} hint shown while the editor is empty
 */
export function editorBasics(label, hint) {
  return [
    theme,
    lineNumbers(),
    placeholder(hint),
    keymap.of(standardKeymap),
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
  ];
}

/**
 * Lets a click anywhere in the editor's box, as on the line numbers, focus it.
 * @param {EditorView} view
 */
export function focusOnClick(view) {
  view.dom.addEventListener("click", () => view.hasFocus || view.focus());
}
