import { unifiedMergeView } from "@codemirror/merge";
import { EditorState, Prec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { editorBasics } from "../../dom/editor.js";

const wash = (colour = "", percent = 0) => `color-mix(in srgb, var(${colour}) ${percent}%, transparent)`;
const theme = EditorView.theme({
  "&": { fontSize: "0.8125rem" },
  "&.cm-merge-b .cm-changedLine": { background: wash("--good", 12) },
  "&.cm-merge-b .cm-changedText": { background: wash("--good", 30) },
  ".cm-deletedChunk": { background: wash("--bad", 12) },
  ".cm-deletedChunk .cm-deletedText": { background: wash("--bad", 30) },
  ".cm-collapsedLines": { background: "var(--sunken)", color: "var(--muted)" },
  // Many fonts lack the sign that CodeMirror puts here.
  ".cm-collapsedLines::before, .cm-collapsedLines::after": { display: "none" },
});

/** @param {{earlier: string, present: string}} props */
export function Difference({ earlier, present }) {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (!box.current) return;
    const view = new EditorView({
      parent: box.current,
      doc: present,
      extensions: [
        editorBasics("How the present code differs from this version", ""),
        Prec.high(theme),
        EditorState.readOnly.of(true),
        EditorView.editable.of(false),
        EditorView.lineWrapping,
        unifiedMergeView({ original: earlier, mergeControls: false, collapseUnchanged: { margin: 2 } }),
      ],
    });
    return () => view.destroy();
  }, [earlier, present]);

  if (earlier === present) return <p class="note">This is the present code.</p>;
  return (
    <>
      <p class="note">
        Red lines are only in this version. Green lines, which have numbers, are only in the present code.
      </p>
      <div class="editor" ref={box} />
    </>
  );
}
