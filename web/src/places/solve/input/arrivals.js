// The ways in which a whole input arrives: pasted, dropped or opened.
import { listen } from "../../../dom/page.js";
import { explain, InputError } from "../../../runtime/errors.js";
import { fileText } from "../../../state/files.js";
import { Task } from "../../../state/task.js";
import { toText } from "../../../state/text.js";
import { fragmentIn } from "../../../storage/link.js";

/** @import { Text } from "@codemirror/state" */

const HUGE_PASTE = 5_000_000;

export class Arrivals {
  #opening = new Task();
  #app;
  #address;

  /**
   * @param {import("../../../state/app.js").App} app
   * @param {import("../../../storage/address.js").Address} address
   */
  constructor(app, address) {
    this.#app = app;
    this.#address = address;
  }

  /**
   * @param {DataTransfer | null} transfer
   * @param {(text: Text) => void} insert
   */
  async receive(transfer, insert) {
    const pasted = transfer?.getData("text/plain");
    if (!pasted) return this.openFirst([...(transfer?.files ?? [])]);
    const fragment = fragmentIn(pasted);
    if (fragment) return this.#address.open(fragment);
    // Reading so much from the clipboard was a long task already.
    if (pasted.length > HUGE_PASTE) await new Promise((resolve) => setTimeout(resolve));
    try {
      insert(toText(pasted));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#app.tell({ text: `That text was not taken. ${error.message} Your input is unchanged.` });
    }
  }

  /** @param {File[]} files */
  openFirst(files) {
    const { store, python, tell } = this.#app;
    const [file] = files;
    if (!file) return;
    this.#opening.run(async () => toText(await fileText(file, python)), {
      onDone(text) {
        store.setText(text);
        if (files.length > 1)
          tell({ text: `Opened only ${file.name}, the first of ${files.length} files.`, tone: "notice" });
      },
      onError(error) {
        tell({ text: `${file.name} was not opened. ${explain(error).replace(/^./, (first) => first.toUpperCase())}` });
      },
    });
  }

  /**
   * In Solve, what is pasted or dropped outside every field replaces the input, and undo's keys work anywhere.
   * @returns {() => void} stops listening
   */
  listenToPage() {
    const { store, route } = this.#app;
    /** @param {Event} event */
    const isOurs = ({ target }) =>
      route.peek().place === "solve" &&
      !(target instanceof Element && target.closest("input:not([type=checkbox]), textarea"));
    /** @type {(event: Event, transfer: DataTransfer | null) => void} */
    const replaceInput = (event, transfer) => {
      const files = event.type === "drop" ? [...(transfer?.files ?? [])] : [];
      if (!isOurs(event) || (event.defaultPrevented && files.length === 0)) return;
      event.preventDefault();
      if (files.length > 0) this.openFirst(files);
      else this.receive(transfer, (text) => store.setText(text));
    };
    /** @param {boolean} isDropping */
    const showDropping = (isDropping) => document.body.classList.toggle("dropping", isDropping);

    const stops = [
      listen("dragover", (event) => showDropping(isOurs(event)) && event.preventDefault()),
      listen("dragleave", () => showDropping(false)),
      listen("drop", (event) => showDropping(false) || replaceInput(event, event.dataTransfer)),
      listen("paste", (event) => replaceInput(event, event.clipboardData)),
      listen("keydown", (event) => {
        const step = isOurs(event) && historyStep(event);
        if (!step) return;
        event.preventDefault();
        store[step]();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }
}

/** @param {KeyboardEvent} event */
function historyStep({ ctrlKey, metaKey, altKey, shiftKey, key, code }) {
  // On a layout without Latin letters, the key's place decides.
  const letter = (/^[a-z]$/i.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (!(ctrlKey || metaKey) || altKey || !["y", "z"].includes(letter)) return null;
  return letter === "y" || shiftKey ? "redo" : "undo";
}
