import { useEffect } from "preact/hooks";
import { Button, FileButton } from "../../../dom/controls.jsx";
import { download, listen } from "../../../dom/page.js";
import { InputError } from "../../../runtime/errors.js";
import { fileText, inputFile } from "../../../state/files.js";
import { useApp } from "../../../state/hooks.js";
import { toText } from "../../../state/text.js";
import { useStorage } from "../../../storage/hooks.js";
import { fragmentIn } from "../../../storage/link.js";
import { useFileDrop, useFirstFile } from "../../file-drop.js";
import { shortcutLetter } from "../../shell/keys.js";
import layout from "../layout.module.css";
import { InputEditor } from "./editor.jsx";

/** @import { Text } from "@codemirror/state" */

const HUGE_PASTE = 5_000_000;

/** @param {{children?: import("preact").ComponentChildren}} props what stands under the editor */
export function InputPane({ children }) {
  const { store, python, route, tell } = useApp();
  const { address } = useStorage();

  /** @param {Text} text */
  const replace = (text) => store.setText(text);
  /** @type {import("./editor.jsx").Paste} */
  async function paste(pasted, insert) {
    const fragment = fragmentIn(pasted);
    if (fragment) return address.open(fragment);
    // Reading a huge paste has already blocked the page, so let it update first.
    if (pasted.length > HUGE_PASTE) await new Promise((resolve) => setTimeout(resolve));
    try {
      insert(toText(pasted));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      tell({ text: `That text was not pasted. ${error.message} Your input is unchanged.` });
    }
  }
  const openFirst = useFirstFile(async (file) => toText(await fileText(file, python)), replace);
  useFileDrop("solve", { onFiles: openFirst, onText: (pasted) => paste(pasted, replace) });

  // Undo's keys work anywhere in Solve, but for the fields that have an undo of their own, and a dialog over it.
  useEffect(
    () =>
      listen("keydown", (event) => {
        const isInField =
          event.target instanceof Element && event.target.closest("input:not([type=checkbox]), textarea, dialog");
        const step = route.peek().place === "solve" && !isInField && historyStep(event);
        if (!step) return;
        event.preventDefault();
        store[step]();
      }),
    [],
  );

  return (
    <section class={layout.inputPane} aria-labelledby="input-title">
      <div class={layout.inputHeading}>
        <h2 id="input-title">Input</h2>
        <FileButton label="Input file" testId="file" onFiles={openFirst}>
          Open a file
        </FileButton>
      </div>
      <InputEditor paste={paste} />
      {children}
      {address.isTooLarge.value && (
        <p class={`note ${layout.inputNote}`}>
          This grid is too large for a link, so the address does not hold it.{" "}
          <Button onClick={() => download(...inputFile(store))}>Download the file</Button>
        </p>
      )}
    </section>
  );
}

/** @param {KeyboardEvent} event */
function historyStep(event) {
  const letter = shortcutLetter(event);
  if (letter !== "y" && letter !== "z") return null;
  return letter === "y" || event.shiftKey ? "redo" : "undo";
}
