// The editor for a Python solution. Unlike the input, it has an undo history of its own.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { h } from "../ui/dom.js";
import { editorBasics, focusOnClick } from "../ui/editor.js";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--accent)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--blue)" },
  { tag: tags.string, color: "var(--good)" },
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
]);

/**
 * @param {import("../main.js").App} app
 * @param {() => void} onSubmit
 */
export function codeEditor({ solution, keeper }, onSubmit) {
  const element = h("div", { id: "solution", class: "editor", "data-testid": "solution" });
  const submit = () => {
    onSubmit();
    return true;
  };
  const view = new EditorView({
    parent: element,
    doc: solution.value,
    extensions: [
      editorBasics(
        "Python solution. Escape, then Tab, leaves the editor.",
        "Paste a Python program that reads standard input and prints the answer.",
      ),
      Prec.high(keymap.of([{ key: "Mod-Enter", run: submit }])),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && state.doc.toString() !== solution.value) keeper.keepSolution(state.doc.toString());
      }),
    ],
  });
  focusOnClick(view);

  /** @param {string} code */
  const replace = (code) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
  solution.watch(() => solution.value === view.state.doc.toString() || replace(solution.value));
  return { element, replace, focus: () => view.focus() };
}
