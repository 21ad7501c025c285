// Each problem's text and cells, and the only undo history.
import { ChangeSet } from "@codemirror/state";
import { valueAt, withValues } from "./grid.js";
import { contestText, rowText } from "./text.js";

/**
 * @typedef {import("@codemirror/state").Text} Text
 * @typedef {import("./grid.js").Grid} Grid
 * @typedef {import("./grid.js").Cell} Cell
 *
 * @typedef {object} Sheet
 * @property {Text} text
 * @property {Grid} grid the last grid that could be read
 * @property {Text} gridText the text of that grid; `text` differs from it until Python has read it
 * @property {boolean} isContestText whether `gridText` is in the exact contest format
 *
 * @typedef {{problem: string, sheets: Record<string, Sheet>}} State
 *
 * @typedef {object} Change
 * @property {"edit" | "read" | "select" | "load"} kind
 * @property {ChangeSet} [textChanges] how the text changed, where that is less than all of it
 */

const MOST_UNDO_STEPS = 500;
const MOST_UNDO_CELLS = 200e6;

/**
 * @param {string} problem
 * @param {Grid} grid
 * @returns {Sheet}
 */
export function sheetOf(problem, grid) {
  const text = contestText(problem, grid);
  return { text, grid, gridText: text, isContestText: true };
}

export class Store {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  /** @type {unknown} edits with the same gesture make one undo step */
  #gesture = null;
  /** @type {((change: Change) => void)[]} */
  #listeners = [];

  /** @param {State} state */
  constructor(state) {
    this.state = state;
  }

  get problem() {
    return this.state.problem;
  }

  get sheet() {
    return this.state.sheets[this.problem];
  }

  /** The grid of the present text, or null while that is unread or unreadable. */
  get grid() {
    return this.sheet.text === this.sheet.gridText ? this.sheet.grid : null;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {(change: Change) => void} listener */
  subscribe(listener) {
    this.#listeners.push(listener);
  }

  /** @param {(problem: string) => void} listener called now, and whenever another problem is shown */
  watchProblem(listener) {
    let shown = this.problem;
    listener(shown);
    this.subscribe(() => {
      if (this.problem === shown) return;
      shown = this.problem;
      listener(shown);
    });
  }

  /** @param {string} problem */
  select(problem) {
    this.#gesture = null;
    if (problem !== this.problem) this.#set({ ...this.state, problem }, { kind: "select" });
  }

  /**
   * @param {Text} text
   * @param {unknown} [gesture]
   */
  setText(text, gesture) {
    this.#edit(this.#with(this.problem, { ...this.sheet, text }), gesture);
  }

  /**
   * @param {Grid} grid
   * @param {string} [problem]
   */
  setGrid(grid, problem = this.problem) {
    this.#edit(this.#with(problem, sheetOf(problem, grid)));
  }

  /**
   * @param {[Cell, number][]} values
   * @param {unknown} [gesture]
   */
  setCells(values, gesture) {
    const { problem, sheet, grid: old } = this;
    const changed = old ? values.filter(([cell, value]) => valueAt(old, cell) !== value) : [];
    if (!old || changed.length === 0) return;
    const grid = withValues(old, changed);
    if (!sheet.isContestText) return this.#edit(this.#with(problem, sheetOf(problem, grid)), gesture);

    const rows = [...new Set(changed.map(([[row]]) => row))].sort((one, other) => one - other);
    const lines = rows.map((row) => {
      const { from, to } = sheet.text.line(row + 1);
      return { from, to, insert: rowText(problem, grid, row) };
    });
    const textChanges = ChangeSet.of(lines, sheet.text.length);
    const text = textChanges.apply(sheet.text);
    this.#edit(this.#with(problem, { ...sheet, text, gridText: text, grid }), gesture, textChanges);
  }

  /**
   * Python has read the present text. If it is the other problem's, this one gets its last grid back.
   * @param {string} problem
   * @param {Grid} grid
   * @param {boolean} isContestText
   */
  acceptReading(problem, grid, isContestText) {
    const { text, gridText } = this.sheet;
    const sheets = { ...this.state.sheets, [this.problem]: { ...this.sheet, text: gridText } };
    sheets[problem] = { text, grid, gridText: text, isContestText };
    this.#set({ problem, sheets }, { kind: "read" });
  }

  /**
   * Shows saved or shared work. That is no edit, so by itself it is never saved over anything.
   * @param {State} state
   * @param {boolean} isUndoable
   */
  load(state, isUndoable) {
    if (isUndoable) this.#remember(state.problem);
    this.#gesture = null;
    this.#set(state, { kind: "load" });
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * Takes back a gesture that turned out to be something else, such as the first finger of a pinch.
   * @param {unknown} gesture
   */
  retract(gesture) {
    if (gesture === this.#gesture) this.#travel(this.#past, []);
  }

  /**
   * @param {State[]} from
   * @param {State[]} to
   */
  #travel(from, to) {
    const state = from.pop();
    if (!state) return;
    to.push(this.#showingWhatDiffers(state));
    this.#gesture = null;
    this.#set(state, { kind: "edit" });
  }

  /**
   * The present state, turned to the problem whose sheet differs from the other state's.
   * @param {State} other
   */
  #showingWhatDiffers(other) {
    const { sheets } = this.state;
    const differing = [this.problem, ...Object.keys(sheets)].find(
      (name) => sheets[name].text !== other.sheets[name].text,
    );
    return { sheets, problem: differing ?? this.problem };
  }

  /**
   * @param {string} problem
   * @param {Sheet} sheet
   * @returns {State}
   */
  #with(problem, sheet) {
    return { problem, sheets: { ...this.state.sheets, [problem]: sheet } };
  }

  /**
   * @param {State} state
   * @param {unknown} [gesture]
   * @param {ChangeSet} [textChanges]
   */
  #edit(state, gesture, textChanges) {
    if (!gesture || gesture !== this.#gesture) this.#remember(state.problem);
    this.#gesture = gesture;
    this.#set(state, { kind: "edit", textChanges });
  }

  /** @param {string} problem the one about to change, which undo should show again */
  #remember(problem) {
    this.#future = [];
    this.#past.push({ ...this.state, problem });
    const weight = () => this.#past.reduce((sum, state) => sum + state.sheets[state.problem].grid.cells.length, 0);
    while (this.#past.length > MOST_UNDO_STEPS || weight() > MOST_UNDO_CELLS) this.#past.shift();
  }

  /**
   * @param {State} state
   * @param {Change} change
   */
  #set(state, change) {
    this.state = state;
    for (const listener of this.#listeners) listener(change);
  }
}
