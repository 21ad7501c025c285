// Follows one text, a grid's or a program's, through its edits, and says which versions are worth keeping.
//
// Edits are judged against the last version that was whole: the text before the user began to delete from it.
// Once most of that is gone it is kept, however many keys that took. What remains is a scrap until it is typed into.
import { insertedLength } from "./text.js";

// Fewer characters than this, typed or deleted, may be a slip of the hand.
const SLIP = 7;

/** @template {{text: import("@codemirror/state").Text}} Version */
export class Draft {
  /** How many characters were typed since the text was whole. */
  #typed = 0;
  #isWholeKept = false;

  /** @param {Version} version */
  constructor(version) {
    this.present = version;
    this.whole = version;
  }

  /** The version to show beside other work, unless it has been deleted. */
  get standing() {
    return this.#isWholeKept ? null : this.whole;
  }

  /** @param {Version["text"]} text */
  lacksMost({ length }) {
    const deleted = this.whole.text.length - length;
    return deleted >= SLIP && deleted > length;
  }

  /**
   * @param {Version} next
   * @returns {Version[]} what to keep
   */
  edit(next) {
    const kept = this.standing && this.lacksMost(next.text) ? [this.whole] : [];
    const isShorter = next.text.length < this.whole.text.length;
    if (kept.length > 0) [this.#typed, this.#isWholeKept] = [0, true];
    if (isShorter) this.#typed += insertedLength(this.present.text, next.text);
    this.present = next;
    if (!isShorter || this.#typed >= SLIP) this.#startFrom(next);
    return kept;
  }

  /**
   * @param {Version} next
   * @param {boolean} [isBroken] whether the present version is known to be of no use as it stands
   * @returns {Version[]} what to keep
   */
  replace(next, isBroken = false) {
    const { standing, present } = this;
    const isDeletion = this.lacksMost(next.text) && insertedLength(present.text, next.text) === 0;
    if (isDeletion && 2 * next.text.length >= present.text.length) return this.edit(next);

    const deleted = this.whole.text.length - present.text.length;
    const isNearlyWhole = deleted < Math.min(SLIP, this.whole.text.length / 10);
    const isScrap = deleted > 0 && this.#typed === 0 && (isBroken || !standing || (isDeletion && !isNearlyWhole));
    if (isDeletion) [this.present, this.#typed, this.#isWholeKept] = [next, 0, true];
    else this.#startFrom(next);
    return [...(standing && (isScrap || !isNearlyWhole) ? [standing] : []), ...(isScrap ? [] : [present])];
  }

  /** @param {Version} version */
  #startFrom(version) {
    [this.present, this.whole, this.#typed, this.#isWholeKept] = [version, version, 0, false];
  }
}
