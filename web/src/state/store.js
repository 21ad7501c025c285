// The user's work: each problem's input and code, and the undo stack for grids. The keeper hears of every change.
import { batch, computed, signal } from "@preact/signals-core";
import { isSameGrid, valueAt, withValues } from "./grid.js";
import { detached, gridOf, inputOf, withRows } from "./input.js";
import { Keeper } from "./keeper.js";
import { UndoStack } from "./undo-stack.js";

/**
 * @import { Text } from "@codemirror/state"
 * @import { Grid } from "#bridge"
 * @import { Cell, Size } from "./grid.js"
 * @import { Input } from "./input.js"
 *
 * @typedef {{problem: string, inputs: Record<string, Input>}} Grids
 * @typedef {{language: string, verdict: string, failingSize: Size | null}} Check how a check of some code ended
 * @typedef {Grids & {code: Record<string, string>, runInputs?: Record<string, string[]>, check?: Check}} Work
 *   it may leave problems out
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
  #runInputs = signal(/** @type {Record<string, string[]>} */ ({}));
  #undoStack = signal(
    new UndoStack(/** @param {State} state */ ({ problem, inputs }) => inputs[problem].grid.cells.length),
  );
  /** @type {{id: unknown, state: State, stack: UndoStack<State>} | null} the latest gesture, and what it began from */
  #gesture = null;

  keeper = new Keeper();
  /** Counts what the user has changed. Looking around, links and restoring are no edits. */
  edits = signal(0);

  problem = computed(() => this.#state.value.problem);
  input = computed(() => this.#state.value.inputs[this.problem.value]);
  /** The grid of the present text, or null while that is unread or unreadable. */
  grid = computed(() => gridOf(this.input.value));
  code = computed(() => this.#code.value[this.problem.value] ?? "");
  /** The texts that the user typed as input for Check's Run. */
  runInputs = computed(() => this.#runInputs.value[this.problem.value] ?? []);
  caret = computed(() => this.#state.value.caret);
  canUndo = computed(() => this.#undoStack.value.past.length > 0);
  canRedo = computed(() => this.#undoStack.value.future.length > 0);
  beforeLinks = computed(() => this.#state.value.beforeLinks);

  /** Everything that the page holds. */
  shownWork = computed(() => workOf(this.#state.value, this.#code.value));
  /** What is worth saving: a link's grid is not, until the user changes a grid. */
  ownWork = computed(() => ({
    ...workOf(ownGrids(this.#state.value), this.#code.value),
    runInputs: this.#runInputs.value,
  }));

  /** @param {Grids} grids */
  constructor(grids) {
    this.#state = signal(/** @type {State} */ (grids));
    this.keeper.startFrom(this.ownWork.peek());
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
    const problem = this.problem.peek();
    const [wasScrapOf, isScrapOf] = [old.text, text].map((each) => this.keeper.wholeOfScrap(problem, each));
    const isAnother = isReplacement || (isScrapOf && !wasScrapOf);
    const covered = wasScrapOf ?? isScrapOf ?? old;
    const another = isAnother && {
      lineage: Symbol(),
      replaced: covered.text.length ? detached(covered) : old.replaced,
    };
    const input = { ...old, text, isOwn: true, isPasted: !isTyped, ...another };
    this.#edit(problem, input, gesture, carets);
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
   * @param {{isReplacement: boolean}} [edit] by default, a paste over everything
   */
  setCode(source, { isReplacement } = { isReplacement: true }) {
    if (source === this.code.peek()) return;
    batch(() => {
      this.#code.value = { ...this.#code.peek(), [this.problem.peek()]: source };
      this.keeper.follow(this.ownWork.peek(), this.#state.peek().inputs, isReplacement);
      this.edits.value++;
    });
  }

  /** @param {string[]} texts */
  setRunInputs(texts) {
    batch(() => {
      this.#runInputs.value = { ...this.#runInputs.peek(), [this.problem.peek()]: texts };
      this.edits.value++;
    });
  }

  /**
   * Adds a checked version to History.
   * @param {Check & {problem: string, source: string}} checked
   */
  recordCheck(checked) {
    this.keeper.keepCheck(checked);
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

    const left = { ...(old.replaced ?? { ...detached(old), text: old.gridText }), lineage: Symbol() };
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

  /** @param {Work} work from History. What it leaves out stays as it is. */
  open({ problem, inputs, code }) {
    batch(() => {
      const state = this.#state.peek();
      this.#code.value = { ...this.#code.peek(), ...code };
      if (Object.keys(inputs).length > 0) this.#step({ problem, inputs: { ...state.inputs, ...inputs } });
      else this.#set({ ...state, problem });
      this.edits.value++;
    });
  }

  /**
   * @param {Work} work as it was saved, before the user has done anything
   * @param {Work} [wholes] as the keeper gave them
   */
  restore({ problem, inputs, code, runInputs }, wholes) {
    batch(() => {
      this.#state.value = { problem, inputs: { ...this.#state.peek().inputs, ...inputs } };
      this.#code.value = code;
      this.#runInputs.value = { ...this.#runInputs.peek(), ...runInputs };
      this.keeper.startFrom(this.ownWork.peek(), wholes);
    });
  }

  undo() {
    const stack = this.#undoStack.peek();
    this.#travel(stack.past.at(-1), (present) => stack.undone(present));
  }

  redo() {
    const stack = this.#undoStack.peek();
    this.#travel(stack.future.at(-1), (present) => stack.redone(present));
  }

  /**
   * Takes back a gesture that turned out to be something else, such as the first finger of a pinch. Redo is as before.
   * @param {unknown} gesture
   */
  retract(gesture) {
    const latest = this.#gesture;
    if (latest && latest.id === gesture) this.#travel(latest.state, () => latest.stack);
  }

  /**
   * @param {State | undefined} target
   * @param {(present: State) => UndoStack<State>} stackThere
   */
  #travel(target, stackThere) {
    if (!target) return;
    const present = this.#state.peek();
    // Coming back should show the problem that changes.
    const problem = [present.problem, ...Object.keys(present.inputs)].find(
      (name) => present.inputs[name].text !== target.inputs[name].text,
    );
    this.#gesture = null;
    batch(() => {
      this.#undoStack.value = stackThere({ ...present, problem: problem ?? present.problem });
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
    const [state, stack] = [this.#state.peek(), this.#undoStack.peek()];
    const next = { problem, inputs: { ...state.inputs, [problem]: input }, caret: carets?.[1] };
    batch(() => {
      if (gesture && gesture === this.#gesture?.id) this.#set(next);
      else {
        this.#step(next, carets?.[0]);
        this.#gesture = gesture ? { id: gesture, state, stack } : null;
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
      this.#undoStack.value = this.#undoStack.peek().remembering({ ...state, problem, caret: caretBefore });
      this.#set(next);
    });
  }

  /** @param {State} next */
  #set(next) {
    const shown = this.#state.peek().inputs;
    batch(() => {
      this.#state.value = next;
      this.keeper.follow(this.ownWork.peek(), shown, true);
    });
  }
}

/** @type {(state: State) => Grids} */
const ownGrids = (state) => state.beforeLinks ?? state;

/** @type {(grids: Grids, code: Record<string, string>) => Work} */
const workOf = ({ problem, inputs }, code) => ({ problem, inputs, code });
