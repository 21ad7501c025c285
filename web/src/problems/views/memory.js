import { signal } from "@preact/signals-core";

/**
 * @template T
 * @typedef {{initial: T, isSafe?: boolean}} Slot `isSafe`: it cannot give the answer away
 */

/** What the user has selected in one problem's views. It outlasts a change of view, but not of the grid's size. */
export class Memory {
  /** @type {Map<Slot<unknown>, import("@preact/signals-core").Signal<unknown>>} */
  #held = new Map();

  /**
   * @template T
   * @param {Slot<T>} slot
   */
  at(slot) {
    if (!this.#held.has(slot)) this.#held.set(slot, signal(slot.initial));
    return /** @type {import("@preact/signals-core").Signal<T>} */ (this.#held.get(slot));
  }

  forgetUnsafe() {
    for (const [slot, held] of this.#held) if (!slot.isSafe) held.value = slot.initial;
  }
}
