// Keys that the page takes from the browser.
import { download, listen } from "../../dom/page.js";
import { codeFile } from "../../state/files.js";

/**
 * @param {import("../../state/app.js").App} app
 * @returns {() => void} stops listening
 */
export function listenToKeys(app) {
  document.addEventListener("beforeinput", blockUnseenUndo, { capture: true });
  const stop = listen("keydown", (event) => {
    if (!isSave(event) || app.route.peek().place !== "check") return;
    event.preventDefault();
    if (!event.repeat && app.store.code.peek().trim()) download(...codeFile(app));
  });
  return () => {
    document.removeEventListener("beforeinput", blockUnseenUndo, { capture: true });
    stop();
  };
}

/**
 * The browser's own undo goes to whichever field was edited last, even in a place that has been left.
 * @param {InputEvent} event
 */
function blockUnseenUndo(event) {
  const isUnseen = /** @type {Element} */ (event.target).closest("[inert]") || document.querySelector("dialog[open]");
  if (!event.inputType.startsWith("history") || !isUnseen) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event On a layout without Latin letters, the key's place decides. */
function isSave({ ctrlKey, metaKey, altKey, shiftKey, key, code }) {
  return (ctrlKey || metaKey) && !altKey && !shiftKey && (/^[a-z]$/i.test(key) ? /s/i.test(key) : code === "KeyS");
}
