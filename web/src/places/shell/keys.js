// Keys that the page takes from the browser.
import { download } from "../../dom/page.js";
import { codeFile } from "../../state/files.js";

/**
 * Ctrl+S downloads the code. And the browser's own undo is kept from fields that are out of sight: it goes to
 * whichever was edited last, even in a place that has been left.
 * @param {import("../../state/app.js").App} app
 * @returns {() => void} stops listening
 */
export function listenToKeys(app) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const letter = shortcutLetter(event);
    // Firefox does not always announce an undo with "beforeinput".
    if (/[yz]/.test(letter) && !targetOf(event).matches(":read-write")) event.preventDefault();
    if (letter !== "s" || event.shiftKey || app.route.peek().place !== "check") return;
    event.preventDefault();
    if (!event.repeat && app.store.code.peek().trim()) download(...codeFile(app));
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  document.addEventListener("keydown", onKey, options);
  document.addEventListener("beforeinput", blockUnseenUndo, options);
  return () => listening.abort();
}

/**
 * @param {KeyboardEvent} event
 * @returns {string} the letter that is pressed with Ctrl or Command, or "" if there is none
 */
export function shortcutLetter({ ctrlKey, metaKey, altKey, key, code }) {
  if (!(ctrlKey || metaKey) || altKey) return "";
  // On a layout without Latin letters, the key's place decides.
  return (/^[a-z]$/i.test(key) ? key : (code.match(/^Key(.)$/)?.[1] ?? "")).toLowerCase();
}

/** @param {InputEvent} event */
function blockUnseenUndo(event) {
  const isUnseen = targetOf(event).closest("[inert]") || document.querySelector("dialog[open]");
  if (!event.inputType.startsWith("history") || !isUnseen) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {Event} event */
const targetOf = (event) => /** @type {Element} */ (event.target);
