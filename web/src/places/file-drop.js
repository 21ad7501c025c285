// The ways in which a whole text or a file arrives: pasted, dropped or opened.
import { useEffect, useRef } from "preact/hooks";
import { listen } from "../dom/page.js";
import { explain } from "../runtime/errors.js";
import { useApp, useTask } from "../state/hooks.js";

const FIELDS = "input:not([type=checkbox]), textarea, .cm-content, dialog";

/** @type {(event: Event) => boolean} */
const isInField = ({ target }) => target instanceof Element && Boolean(target.closest(FIELDS));

/**
 * While a place is shown, it takes the files that are pasted or dropped anywhere, and the text that lands outside
 * every field.
 * @param {import("../state/navigation.js").Place} place
 * @param {{onFiles: (files: File[], transfer: DataTransfer, target: EventTarget | null) => unknown, onText?: (text: string) => unknown}} receivers
 */
export function useFileDrop(place, receivers) {
  const isShown = useApp().route.value.place === place;
  const latest = useRef(receivers);
  latest.current = receivers;

  /** @type {(event: Event, transfer: DataTransfer | null) => void} */
  function receive(event, transfer) {
    if (!transfer) return;
    const files = [...transfer.files];
    // A spreadsheet copies a picture beside its text, and a dragged file brings its path.
    const text = event.type === "drop" && files.length > 0 ? "" : transfer.getData("text/plain");
    if (text && isInField(event)) return;
    event.preventDefault();
    if (text) latest.current.onText?.(text);
    else if (files.length > 0) latest.current.onFiles(files, transfer, event.target);
  }

  useEffect(() => {
    if (!isShown) return;
    /** @param {boolean} isDropping */
    const showDropping = (isDropping) => document.body.toggleAttribute("data-dropping", isDropping);
    const stops = [
      listen("dragover", (event) => showDropping(true) && event.preventDefault()),
      listen("dragleave", () => showDropping(false)),
      listen("drop", (event) => showDropping(false) || receive(event, event.dataTransfer)),
      listen("paste", (event) => receive(event, event.clipboardData)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [isShown]);
}

/**
 * Gives a function that opens the first of some files, and tells the user if it cannot, or if there were more.
 * @template Contents
 * @param {(file: File) => Promise<Contents>} read throws an InputError to refuse the file
 * @param {(contents: Contents) => void} onOpened
 * @returns {(files: File[]) => void}
 */
export function useFirstFile(read, onOpened) {
  const { tell } = useApp();
  const opening = useTask([]);
  return ([file, ...others]) => {
    if (!file) return;
    opening.run(() => read(file), {
      onDone(contents) {
        onOpened(contents);
        if (others.length > 0)
          tell({ text: `Opened only ${file.name}, the first of ${others.length + 1} files.`, tone: "notice" });
      },
      onError(error) {
        tell({ text: `${file.name} was not opened. ${explain(error).replace(/^./, (first) => first.toUpperCase())}` });
      },
    });
  };
}
