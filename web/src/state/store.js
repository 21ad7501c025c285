// The user's work: each problem's input and code, and the undo stack for grids. The keeper hears of every change.
import { batch, computed, signal } from "@preact/signals-core";
import { exchange, isSameGrid, valueAt, withValues } from "./grid.js";
import { detached, gridOf, inputOf, withRows } from "./input.js";
import { Keeper } from "./keeper.js";
import { isOwnProblem, OWN } from "./own-names.js";
import { UndoStack } from "./undo-stack.js";

/**
 * @import { Text } from "@codemirror/state"
 * @import { Grid } from "#bridge"
 * @import { Cell, Size } from "./grid.js"
 * @import { Input } from "./input.js"
 * @import { Tool } from "./keeper.js"
 *
 * @typedef {{problem: string, inputs: Record<string, Input>}} Grids
 * @typedef {{language: string, verdict: string, name?: string, failingSize: Size | null}} Check how a check of some
 *   code ended. `name` is the verdict in words.
 * @typedef {{code: Record<string, string>, runInputs?: Record<string, string[]>, check?: Check, isAutomatic?: boolean}} Rest
 * @typedef {Grids & Rest} Work it may leave problems out
 *
 * @typedef {object} View
 * @property {Record<string, Input>} links grids that links brought, shown over the user's own until they are edited
 * @property {number} [caret] in the input's text
 * @typedef {Grids & View} State
 *
 * @typedef {object} Edit
 * @property {boolean} [isReplacement] as against a change to what was there
 * @property {Tool} [tool]
 * @property {boolean} [isTyped]
 * @property {unknown} [gesture] edits with the same gesture make one undo step
 * @property {[before: number, after: number]} [carets]
 */

export class Store {
  #state;
  #isOwnSelected = signal(false);
  #code = signal(/** @type {Record<string, string>} */ ({}));
  #runInputs = signal(/** @type {Record<string, string[]>} */ ({}));
  #undoStack = signal(
    new UndoStack(/** @param {State} state */ (state) => shownInputs(state)[state.problem].grid.cells.length),
  );
  /** @type {{id: unknown, state: State, stack: UndoStack<State>} | null} the latest gesture, and what it began from */
  #gesture = null;
  /** The problem that was selected when a link came. */
  #problemBeforeLinks = "";

  /** Counts what the user has changed. Looking around, links and opening saved work are no edits. */
  edits = signal(0);

  /** The grid problem of Solve and Learn. It stays as it is while the user's own problem is selected. */
  problem = computed(() => this.#state.value.problem);
  /** What the header shows: that problem, or OWN. */
  selection = computed(() => (this.#isOwnSelected.value ? OWN : this.problem.value));
  input = computed(() => shownInputs(this.#state.value)[this.problem.value]);
  /** The grid of the present text, or null while that is unread or unreadable. */
  grid = computed(() => gridOf(this.input.value));
  code = computed(() => this.#code.value[this.selection.value] ?? "");
  /** The texts that the user typed as input for Check's Run. */
  runInputs = computed(() => this.#runInputs.value[this.selection.value] ?? []);
  caret = computed(() => this.#state.value.caret);
  /** Undo takes back edits, so it neither closes a link's grid nor works on the grid beneath one. */
  canUndo = computed(() => {
    const [state, target] = [this.#state.value, this.#undoStack.value.past.at(-1)];
    return Boolean(target && ![state.problem, ...changedProblems(state, target)].some((name) => state.links[name]));
  });
  canRedo = computed(() => this.#undoStack.value.future.length > 0);
  /** Whether the grid that is shown is a link's, untouched. */
  isLinked = computed(() => this.problem.value in this.#state.value.links);

  /** Everything that the page holds. */
  shownWork = computed(() => ({
    problem: this.problem.value,
    inputs: shownInputs(this.#state.value),
    code: this.#code.value,
  }));
  /** What is worth saving: a link's grid is not, until the user changes it. */
  ownWork = computed(() => ({
    problem: this.isLinked.value ? this.#problemBeforeLinks : this.problem.value,
    inputs: this.#state.value.inputs,
    code: this.#code.value,
    runInputs: this.#runInputs.value,
  }));

  /**
   * @param {Grids} grids
   * @param {() => number} [now] in milliseconds
   */
  constructor(grids, now = Date.now) {
    this.#state = signal(/** @type {State} */ ({ ...grids, links: {} }));
    this.keeper = new Keeper(now);
    this.keeper.startFrom(this.ownWork.peek());
  }

  /** @param {string} problem */
  select(problem) {
    const { inputs, links, problem: selected } = this.#state.peek();
    this.#gesture = null;
    batch(() => {
      this.#isOwnSelected.value = isOwnProblem(problem);
      if (problem !== selected && !isOwnProblem(problem)) this.#state.value = { problem, inputs, links };
    });
  }

  /**
   * @param {Text} text
   * @param {Edit} [edit] by default, a paste over everything
   */
  setText(text, { isReplacement = true, tool = "replace", isTyped = false, gesture, carets } = {}) {
    const old = this.input.peek();
    const beginsStep = !gesture || gesture !== this.#gesture?.id;
    // Should the text move to another problem, what comes back is never half-typed or half-deleted.
    const mayComeBack = isTyped ? beginsStep && gridOf(old) : old.text.length > 0;
    const [replaced, lineage] = [mayComeBack ? detached(old) : old.replaced, isReplacement ? Symbol() : old.lineage];
    const input = { ...old, text, isOwn: true, isPasted: !isTyped, replaced, lineage };
    this.#edit(this.problem.peek(), input, { tool, gesture, carets });
  }

  /**
   * Puts another grid in place of the present one.
   * @param {Grid} grid
   * @param {{problem?: string, isOwn?: boolean}} [options] `isOwn`: it is made from the user's work, as by resizing
   */
  replaceGrid(grid, { problem = this.problem.peek(), isOwn = false } = {}) {
    this.#edit(problem, inputOf(problem, grid, isOwn), { tool: "replace" });
  }

  /** @param {Grid} grid the present one, with many cells changed */
  redraw(grid) {
    const problem = this.problem.peek();
    this.#edit(problem, inputOf(problem, grid, true, this.input.peek().lineage), { tool: "fill" });
  }

  /**
   * @param {[Cell, number][]} values
   * @param {unknown} [gesture]
   * @param {Tool} [tool]
   */
  setCells(values, gesture, tool = "draw") {
    const [problem, old] = [this.problem.peek(), this.grid.peek()];
    const changed = old ? values.filter(([cell, value]) => valueAt(old, cell) !== value) : [];
    if (!old || changed.length === 0) return;
    const rows = [...new Set(changed.map(([[row]]) => row))].sort((one, other) => one - other);
    this.#edit(problem, withRows(problem, this.input.peek(), withValues(old, changed), rows), { tool, gesture });
  }

  /**
   * @param {Cell} one
   * @param {Cell} other
   * @param {unknown} [gesture]
   */
  swapCells(one, other, gesture) {
    const grid = this.grid.peek();
    if (grid) this.setCells(exchange(grid, one, other), gesture, "swap");
  }

  /**
   * The selected problem's code. Its editor has an undo history of its own.
   * @param {string} source
   * @param {Pick<Edit, "isReplacement" | "tool">} [edit] by default, a paste over everything
   * @param {string} [name] of another text, as the own problem's generator
   */
  setCode(source, { tool = "replace" } = {}, name = this.selection.peek()) {
    if (source === (this.#code.peek()[name] ?? (name === this.selection.peek() ? "" : null))) return;
    batch(() => {
      this.#code.value = { ...this.#code.peek(), [name]: source };
      this.keeper.follow(this.ownWork.peek(), tool);
      this.edits.value++;
    });
  }

  /** @param {string[]} texts */
  setRunInputs(texts) {
    batch(() => {
      this.#runInputs.value = { ...this.#runInputs.peek(), [this.selection.peek()]: texts };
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
    const { inputs, links, problem: selected, caret } = this.#state.peek();
    const old = inputs[selected];
    const read = { ...old, grid, gridText: old.text, isContestText };
    if (problem === selected)
      return this.#set({ problem, inputs: { ...inputs, [problem]: read }, links, caret }, "replace");

    const left = { ...(old.replaced ?? { ...detached(old), text: old.gridText }), lineage: Symbol() };
    const both = { [selected]: left, [problem]: { ...read, replaced: detached(inputs[problem]) } };
    this.#set({ problem, inputs: { ...inputs, ...both }, links: without(links, [problem]), caret }, "replace");
  }

  /**
   * @param {string} problem
   * @param {Grid} grid
   */
  showLinked(problem, grid) {
    const { inputs, links } = this.#state.peek();
    const input = inputOf(problem, grid, false);
    /** @param {Input} held whose text may be restored, and not read yet */
    const holdsIt = (held) => (gridOf(held) ? isSameGrid(held.grid, grid) : held.text.eq(input.text));
    if (holdsIt(links[problem] ?? inputs[problem])) return this.select(problem);
    this.#problemBeforeLinks = this.ownWork.peek().problem;
    this.#showLinks(problem, holdsIt(inputs[problem]) ? without(links, [problem]) : { ...links, [problem]: input });
  }

  /** @param {string} [problem] to select */
  leaveLinks(problem = this.ownWork.peek().problem) {
    this.#showLinks(problem, {});
  }

  /** @param {Work} work from History. What it leaves out stays as it is. */
  open({ problem: selection, inputs, code }) {
    const problem = isOwnProblem(selection) ? this.problem.peek() : selection;
    batch(() => {
      this.#isOwnSelected.value = isOwnProblem(selection);
      const [state, names] = [this.#state.peek(), Object.keys(inputs)];
      this.#code.value = { ...this.#code.peek(), ...code };
      if (names.length > 0) this.#beginStep(problem);
      this.#set({ problem, inputs: { ...state.inputs, ...inputs }, links: without(state.links, names) }, "replace");
      this.edits.value++;
    });
  }

  /** @param {Work} work as it was saved, before the user has done anything */
  restore({ problem, inputs, code, runInputs }) {
    batch(() => {
      this.#state.value = { problem, inputs: { ...this.#state.peek().inputs, ...inputs }, links: {} };
      this.#code.value = code;
      this.#runInputs.value = { ...this.#runInputs.peek(), ...runInputs };
      this.keeper.startFrom(this.ownWork.peek());
    });
  }

  undo() {
    const stack = this.#undoStack.peek();
    if (this.canUndo.peek()) this.#travel(stack.past.at(-1), (present) => stack.undone(present));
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
    const changed = changedProblems(present, target);
    // Links that have opened or closed since, for other problems, stay as they are.
    const relinked = Object.entries(target.links).filter(([name]) => changed.includes(name));
    const links = { ...without(present.links, changed), ...Object.fromEntries(relinked) };
    this.#gesture = null;
    batch(() => {
      // Coming back should show the problem that changes.
      this.#undoStack.value = stackThere({ ...present, problem: changed[0] ?? present.problem });
      this.#set({ ...target, links }, "undo");
      this.edits.value++;
    });
  }

  /**
   * @param {string} problem
   * @param {Input} input
   * @param {Edit & {tool: Tool}} edit
   */
  #edit(problem, input, { tool, gesture, carets }) {
    const [state, stack] = [this.#state.peek(), this.#undoStack.peek()];
    const linked = state.links[problem];
    batch(() => {
      if (!gesture || gesture !== this.#gesture?.id) {
        this.#beginStep(problem, carets?.[0]);
        this.#gesture = gesture ? { id: gesture, state, stack } : null;
      }
      // The address is about to lose the link's grid, so that becomes the user's first.
      if (linked)
        this.keeper.follow({ problem, inputs: { [problem]: { ...linked, isOwn: true } }, code: {} }, "replace");
      const [inputs, links] = [{ ...state.inputs, [problem]: input }, without(state.links, [problem])];
      this.#set({ problem, inputs, links, caret: carets?.[1] }, tool, gesture);
      this.edits.value++;
    });
  }

  /**
   * Makes the present state the one that Undo returns to.
   * @param {string} problem
   * @param {number} [caret]
   */
  #beginStep(problem, caret) {
    this.#gesture = null;
    this.#undoStack.value = this.#undoStack.peek().remembering({ ...this.#state.peek(), problem, caret });
  }

  /**
   * @param {string} problem
   * @param {State["links"]} links
   */
  #showLinks(problem, links) {
    this.#gesture = null;
    batch(() => {
      this.#undoStack.value = this.#undoStack.peek().withoutFuture();
      this.#isOwnSelected.value = false;
      this.#state.value = { problem, inputs: this.#state.peek().inputs, links };
    });
  }

  /**
   * @param {State} next
   * @param {Tool} tool
   * @param {unknown} [gesture]
   */
  #set(next, tool, gesture) {
    batch(() => {
      this.#state.value = next;
      this.keeper.follow(this.ownWork.peek(), tool, gesture);
    });
  }
}

/** @type {(state: State) => Record<string, Input>} */
const shownInputs = ({ inputs, links }) => ({ ...inputs, ...links });

/** @type {(links: State["links"], problems: string[]) => State["links"]} */
const without = (links, problems) =>
  Object.fromEntries(Object.entries(links).filter(([name]) => !problems.includes(name)));

/** @type {(present: State, other: State) => string[]} those whose own texts differ, the selected one first */
const changedProblems = ({ problem, inputs }, other) =>
  [problem, ...Object.keys(inputs)].filter((name) => inputs[name].text !== other.inputs[name].text);
