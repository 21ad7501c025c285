/**
 * A value that several parts of the page show and change.
 * @template T
 */
export class Setting {
  /** @type {(() => void)[]} */
  #listeners = [];

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    if (value === this.value) return;
    this.value = value;
    for (const listener of this.#listeners) listener();
  }

  /** @param {() => void} listener called now, and after every change */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }
}
