// The user's work: each problem's input and code, and the only undo history for grids.
//
// One rule guards it. Whatever the user made is added to `displaced` when something else takes its place,
// and storage moves it from there to Earlier work.
import { batch, computed, signal } from "@preact/signals-core";
import { isSameGrid, valueAt, withValues } from "./grid.js";
import { History } from "./history.js";
import { detached, gridOf, inputOf, withRows } from "./input.js";

/**
 * @import { Text } from "@codemirror/state"
 * @import { Grid } from "#bridge"
 * @import { Cell } from "./grid.js"
 * @import { Input } from "./input.js"
 *
 * @typedef {{problem: string, inputs: Record<string, Input>}} Grids
 * @typedef {Grids & {code: Record<string, string>}} Work it may leave problems out
 *
 * @typedef {object} View
 * @property {Grids} [beforeLinks] the user's own grids, while a link's grid is shown untouched
 * @property {number} [caret] in the input's text
 * @typedef {Grids & View} State
 *
 * @typedef {object} TextEdit
 * @property {boolean} [isReplacement] as against a change to what was there
 * @property {boolean} [isTyped]
 * @property {unknown} [gesture] edits with the same gesture make one undo step
 * @property {[before: number, after: number]} [carets]
 */

export class Store {
  #state;
  #code = signal(/** @type {Record<string, string>} */ ({}));
  #history = signal(
    new History(/** @param {State} state */ ({ problem, inputs }) => inputs[problem].grid.cells.length),
  );
  /** @type {{id: unknown, state: State, history: History<State>} | null} the latest gesture, and what it began from */
  #gesture = null;

  /** Work that was replaced, and is not saved yet. */
  displaced = signal(/** @type {Work[]} */ ([]));
  /** Counts what the user has changed. Looking around, links and restoring are no edits. */
  edits = signal(0);

  problem = computed(() => this.#state.value.problem);
  input = computed(() => this.#state.value.inputs[this.problem.value]);
  /** The grid of the present text, or null while that is unread or unreadable. */
  grid = computed(() => gridOf(this.input.value));
  code = computed(() => this.#code.value[this.problem.value] ?? "");
  caret = computed(() => this.#state.value.caret);
  canUndo = computed(() => this.#history.value.past.length > 0);
  canRedo = computed(() => this.#history.value.future.length > 0);
  beforeLinks = computed(() => this.#state.value.beforeLinks);

  /** Everything that the page holds. */
  shownWork = computed(() => workOf(this.#state.value, this.#code.value));
  /** What is worth saving: a link's grid is not, until the user changes a grid. */
  ownWork = computed(() => workOf(ownGrids(this.#state.value), this.#code.value));

  /** @param {Grids} grids */
  constructor(grids) {
    this.#state = signal(/** @type {State} */ (grids));
  }

  /** @param {string} problem */
  select(problem) {
    const { inputs, beforeLinks, problem: selected } = this.#state.peek();
    this.#gesture = null;
    if (problem !== selected) this.#state.value = { problem, inputs, beforeLinks };
  }

  /**
   * @param {Text} text
   * @param {TextEdit} [edit] by default, a paste over everything
   */
  setText(text, { isReplacement = true, isTyped = false, gesture, carets } = {}) {
    const old = this.input.peek();
    const input = { ...old, text, isOwn: true, isPasted: !isTyped };
    const replacement = isReplacement && {
      lineage: Symbol(),
      replaced: old.text.length ? detached(old) : old.replaced,
    };
    this.#edit(this.problem.peek(), { ...input, ...replacement }, gesture, carets);
  }

  /**
   * Puts another grid in place of the present one.
   * @param {Grid} grid
   * @param {{problem?: string, isOwn?: boolean}} [options] `isOwn`: it is made from the user's work, as by resizing
   */
  replaceGrid(grid, { problem = this.problem.peek(), isOwn = false } = {}) {
    this.#edit(problem, inputOf(problem, grid, isOwn));
  }

  /** @param {Grid} grid the present one, with many cells changed */
  redraw(grid) {
    this.#edit(this.problem.peek(), inputOf(this.problem.peek(), grid, true, this.input.peek().lineage));
  }

  /**
   * @param {[Cell, number][]} values
   * @param {unknown} [gesture]
   */
  setCells(values, gesture) {
    const [problem, old] = [this.problem.peek(), this.grid.peek()];
    const changed = old ? values.filter(([cell, value]) => valueAt(old, cell) !== value) : [];
    if (!old || changed.length === 0) return;
    const rows = [...new Set(changed.map(([[row]]) => row))].sort((one, other) => one - other);
    this.#edit(problem, withRows(problem, this.input.peek(), withValues(old, changed), rows), gesture);
  }

  /**
   * The selected problem's code. Its editor has an undo history of its own.
   * @param {string} source
   * @param {{isReplacement: boolean}} edit
   */
  setCode(source, { isReplacement }) {
    const problem = this.problem.peek();
    if (source === this.code.peek()) return;
    batch(() => {
      if (isReplacement && this.code.peek().trim()) this.#displace(problem);
      this.#code.value = { ...this.#code.peek(), [problem]: source };
      this.edits.value++;
    });
  }

  /**
   * Python has read the present text. If it is another problem's it moves there, and this one gets its input back.
   * @param {string} problem
   * @param {Grid} grid
   * @param {boolean} isContestText
   */
  acceptReading(problem, grid, isContestText) {
    const { inputs, problem: selected, ...view } = this.#state.peek();
    const old = inputs[selected];
    const read = { ...old, grid, gridText: old.text, isContestText };
    if (problem === selected) return this.#set({ ...view, problem, inputs: { ...inputs, [problem]: read } });

    const left = old.replaced ?? { ...detached(old), text: old.gridText, lineage: Symbol() };
    const moved = { ...read, replaced: detached(inputs[problem]) };
    this.#set({ ...view, problem, inputs: { ...inputs, [selected]: left, [problem]: moved } });
  }

  /**
   * @param {string} problem
   * @param {Grid} grid
   */
  showLinked(problem, grid) {
    const state = this.#state.peek();
    const input = inputOf(problem, grid, false);
    /** @param {Grids} grids whose text may be restored, and not read yet */
    const holdsIt = ({ inputs: { [problem]: held } }) =>
      gridOf(held) ? isSameGrid(held.grid, grid) : held.text.eq(input.text);
    if (holdsIt(state)) return this.select(problem);
    const { inputs, problem: ownProblem } = ownGrids(state);
    if (holdsIt(ownGrids(state))) return this.#step({ problem, inputs });
    const linked = { ...state.inputs, [problem]: input };
    this.#step({ problem, inputs: linked, beforeLinks: { problem: ownProblem, inputs } });
  }

  leaveLinks() {
    const own = this.beforeLinks.peek();
    if (own) this.#step(own);
  }

  /** @param {Work} work from Earlier work. What it leaves out stays as it is. */
  open({ problem, inputs, code }) {
    batch(() => {
      for (const [name, source] of Object.entries(code)) {
        const present = this.#code.peek()[name];
        if (present?.trim() && present !== source) this.#displace(name);
      }
      this.#step({ problem, inputs: { ...this.#state.peek().inputs, ...inputs } });
      this.#code.value = { ...this.#code.peek(), ...code };
      this.edits.value++;
    });
  }

  /** @param {Work} work as it was saved, before the user has done anything */
  restore({ problem, inputs, code }) {
    batch(() => {
      this.#state.value = { problem, inputs: { ...this.#state.peek().inputs, ...inputs } };
      this.#code.value = code;
    });
  }

  undo() {
    const history = this.#history.peek();
    this.#travel(history.past.at(-1), (present) => history.undone(present));
  }

  redo() {
    const history = this.#history.peek();
    this.#travel(history.future.at(-1), (present) => history.redone(present));
  }

  /**
   * Takes back a gesture that turned out to be something else, such as the first finger of a pinch. Redo is as before.
   * @param {unknown} gesture
   */
  retract(gesture) {
    const latest = this.#gesture;
    if (latest && latest.id === gesture) this.#travel(latest.state, () => latest.history);
  }

  /**
   * @param {State | undefined} target
   * @param {(present: State) => History<State>} historyThere
   */
  #travel(target, historyThere) {
    if (!target) return;
    const present = this.#state.peek();
    // Coming back should show the problem that changes.
    const problem = [present.problem, ...Object.keys(present.inputs)].find(
      (name) => present.inputs[name].text !== target.inputs[name].text,
    );
    this.#gesture = null;
    batch(() => {
      this.#history.value = historyThere({ ...present, problem: problem ?? present.problem });
      this.#set(target);
      this.edits.value++;
    });
  }

  /**
   * @param {string} problem
   * @param {Input} input
   * @param {unknown} [gesture]
   * @param {[before: number, after: number]} [carets]
   */
  #edit(problem, input, gesture, carets) {
    const [state, history] = [this.#state.peek(), this.#history.peek()];
    const next = { problem, inputs: { ...state.inputs, [problem]: input }, caret: carets?.[1] };
    batch(() => {
      if (gesture && gesture === this.#gesture?.id) this.#set(next);
      else {
        this.#step(next, carets?.[0]);
        this.#gesture = gesture ? { id: gesture, state, history } : null;
      }
      this.edits.value++;
    });
  }

  /**
   * A change that can be undone.
   * @param {State} next
   * @param {number} [caretBefore]
   */
  #step(next, caretBefore) {
    const state = this.#state.peek();
    const problem = next.beforeLinks ? state.problem : next.problem;
    this.#gesture = null;
    batch(() => {
      this.#history.value = this.#history.peek().remembering({ ...state, problem, caret: caretBefore });
      this.#set(next);
    });
  }

  /** @param {State} next */
  #set(next) {
    const staying = Object.values(ownGrids(next).inputs).map(({ lineage }) => lineage);
    batch(() => {
      for (const [problem, { isOwn, lineage, text }] of Object.entries(this.ownWork.peek().inputs))
        if (isOwn && text.length > 0 && !staying.includes(lineage)) this.#displace(problem);
      this.#state.value = next;
    });
  }

  /** @param {string} problem */
  #displace(problem) {
    const { inputs, code } = this.ownWork.peek();
    const work = { problem, inputs: { [problem]: inputs[problem] }, code: { [problem]: code[problem] ?? "" } };
    this.displaced.value = [...this.displaced.peek(), work];
  }
}

/** @type {(state: State) => Grids} */
const ownGrids = (state) => state.beforeLinks ?? state;

/** @type {(grids: Grids, code: Record<string, string>) => Work} */
const workOf = ({ problem, inputs }, code) => ({ problem, inputs, code });
