// The ways in which code arrives: typed, opened, or pasted or dropped anywhere in Check.
import { listen } from "../../dom/page.js";
import { explain } from "../../runtime/errors.js";
import { fileText } from "../../state/files.js";
import { Task } from "../../state/task.js";
import { chooseLanguage } from "./languages.js";

// Judges allow a fraction of this. A larger file is a test or a compiled program, and would fill the storage.
const LARGEST_FILE = 2 ** 20;

export class Arrivals {
  #opening = new Task();
  #app;

  /** @param {import("../../state/app.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  /**
   * @param {string} source
   * @param {{isReplacement: boolean}} [edit]
   */
  setCode(source, edit = { isReplacement: true }) {
    // A chosen language belongs to the code that it was chosen for.
    if (edit.isReplacement) chooseLanguage(this.#app, "");
    this.#app.store.setCode(source, edit);
  }

  /** @param {File[]} files */
  openFirst(files) {
    const { python, tell } = this.#app;
    const [file] = files;
    if (!file) return;
    if (file.size > LARGEST_FILE)
      return tell({ text: `${file.name} was not opened. At over 1 MiB, it is too large to be a solution.` });
    this.#opening.run(() => fileText(file, python, "checking.decode_source"), {
      onDone: (source) => {
        this.setCode(source);
        if (files.length > 1)
          tell({ text: `Opened only ${file.name}, the first of ${files.length} files.`, tone: "notice" });
      },
      onError: (error) => tell({ text: `${file.name} was not opened: ${explain(error)}` }),
    });
  }

  /** @returns {() => void} stops listening */
  listenToPage() {
    /** @type {(event: Event, transfer: DataTransfer | null) => void} */
    const receive = (event, transfer) => {
      const files = [...(transfer?.files ?? [])];
      const text = event.type === "drop" && files.length > 0 ? "" : transfer?.getData("text/plain");
      const isInField = event.target instanceof Element && event.target.closest("[type=number], textarea, .cm-content");
      if (text && isInField) return;
      event.preventDefault();
      if (text) this.setCode(text);
      else this.openFirst(files);
    };
    const stops = [
      listen("dragover", (event) => event.preventDefault()),
      listen("drop", (event) => receive(event, event.dataTransfer)),
      listen("paste", (event) => receive(event, event.clipboardData)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }
}
