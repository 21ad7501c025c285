// Decides what goes to History, like an editor's local history. The store reports every change, so no
// button has to remember to save, and storage moves what is queued here to History.
//
// A text that arrived whole is kept when it changes, and so is any text that is replaced. Beyond those, the version
// before each burst of edits is kept as an automatic one, which History may thin once it is old.
import { signal } from "@preact/signals-core";

/**
 * @import { Input } from "./input.js"
 * @import { Check, Work } from "./store.js"
 *
 * @typedef {"replace" | "retype" | "paste" | "type" | "overtype" | "delete" | "draw" | "fill" | "swap" | "undo"} Tool
 *   "replace" brings a whole text, "retype" is a key pressed over one, and "paste" brings a part of one
 * @typedef {Pick<Work, "inputs" | "code">} Texts
 * @typedef {{tool: Tool, gesture?: unknown, time: number}} Change
 *
 * @typedef {object} Trail what is known of one text
 * @property {Input | string} version
 * @property {Change} [change] the one that made this version, unless it was there from the start
 * @property {Input | string} [beforeBurst]
 */

const PAUSE_MS = 2000;
const PARTS = /** @type {const} */ (["inputs", "code"]);

export class Keeper {
  /** Work that is not in History yet. */
  queue = signal(/** @type {Work[]} */ ([]));
  /** @type {Record<keyof Texts, Record<string, Trail>>} by problem */
  #trails = { inputs: {}, code: {} };
  #now;

  /** @param {() => number} now in milliseconds */
  constructor(now) {
    this.#now = now;
  }

  /** @param {Texts} texts */
  startFrom(texts) {
    for (const part of PARTS)
      this.#trails[part] = Object.fromEntries(
        Object.entries(texts[part]).map(([name, version]) => [name, { version }]),
      );
  }

  /**
   * Texts that go in one change are kept together, and so can be restored together.
   * @param {Work} work the user's, from now on
   * @param {Tool} tool
   * @param {unknown} [gesture] its edits are one burst, however slow
   */
  follow(work, tool, gesture) {
    const change = { tool, gesture, time: this.#now() };
    /** @type {{lasting?: Work, automatic?: Work}} */
    const kept = {};
    // A text that moves to another problem has not gone.
    const staying = Object.values(work.inputs).map(textOf);
    for (const part of PARTS)
      for (const [problem, version] of Object.entries(work[part])) {
        this.#trails[part][problem] ??= { version: "" };
        const gone = advance(this.#trails[part][problem], version, change);
        if (!gone || !isWorthKeeping(gone.version) || staying.includes(textOf(gone.version))) continue;
        const kind = gone.isAutomatic ? "automatic" : "lasting";
        kept[kind] ??= { problem, inputs: {}, code: {}, ...(gone.isAutomatic && { isAutomatic: true }) };
        Object.assign(kept[kind][part], { [problem]: gone.version });
        if (problem === work.problem) kept[kind].problem = problem;
      }
    for (const each of Object.values(kept)) this.#add(each);
  }

  /** @param {Check & {problem: string, source: string}} checked */
  keepCheck({ problem, source, language, verdict, name, failingSize }) {
    const size = failingSize && { rows: failingSize.rows, columns: failingSize.columns };
    const check = { language, verdict, name, failingSize: size };
    this.#add({ problem, inputs: {}, code: { [problem]: source }, check });
  }

  /** @param {Work} work */
  #add(work) {
    this.queue.value = [...this.queue.peek(), work];
  }
}

/**
 * @param {Trail} trail
 * @param {Trail["version"]} next
 * @param {Change} change
 * @returns {{version: Trail["version"], isAutomatic: boolean} | null} what to keep
 */
function advance(trail, next, change) {
  const { version, change: last, beforeBurst = version } = trail;
  trail.version = next;
  if (textOf(next) === textOf(version)) return null;
  trail.change = change;
  const isCleared = textOf(next).length === 0;
  if (last && continues(last, change)) return isCleared ? { version: beforeBurst, isAutomatic: false } : null;

  trail.beforeBurst = version;
  const arrivedWhole = !last || last.tool === "replace";
  const isReplaced = isCleared || change.tool === "replace" || change.tool === "retype";
  return { version, isAutomatic: !arrivedWhole && !isReplaced };
}

/**
 * A burst ends at a pause or a change of tool. Typing on from another key takes nothing away, so it ends none.
 * @param {Change} last
 * @param {Change} change
 */
function continues(last, { tool, gesture, time }) {
  if (["replace", "retype", "paste"].includes(tool)) return false;
  const isSameTool = tool === last.tool || (tool === "type" && ["retype", "overtype", "delete"].includes(last.tool));
  return isSameTool && (time - last.time < PAUSE_MS || (Boolean(gesture) && gesture === last.gesture));
}

/** @param {Trail["version"]} version */
const textOf = (version) => (typeof version === "string" ? version : version.text);

/** @param {Trail["version"]} version */
const isWorthKeeping = (version) =>
  typeof version === "string" ? version.trim() !== "" : version.isOwn && version.text.length > 0;
