// Small services of the browser.

/** @param {string} text for screen readers */
export function announce(text) {
  const announcer = document.getElementById("announcer");
  if (announcer) announcer.textContent = text;
}

/**
 * @param {Blob | Uint8Array | string} contents
 * @param {string} name
 */
export function download(contents, name) {
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (contents)]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Listens until the returned function is called, which suits an effect.
 * @template {keyof DocumentEventMap} Name
 * @param {Name} name
 * @param {(event: DocumentEventMap[Name]) => unknown} listener
 */
export function listen(name, listener) {
  document.addEventListener(name, listener);
  return () => document.removeEventListener(name, listener);
}
