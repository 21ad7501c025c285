// Undo and redo, as lists of immutable states.

const MOST_STEPS = 500;
const MOST_CELLS = 200e6;

/** @template State */
export class UndoStack {
  /**
   * @param {(state: State) => number} cellsIn
   * @param {State[]} past
   * @param {State[]} future
   */
  constructor(cellsIn, past = [], future = []) {
    this.cellsIn = cellsIn;
    this.past = past;
    this.future = future;
  }

  /** @param {State} before an edit */
  remembering(before) {
    const past = [...this.past.slice(1 - MOST_STEPS), before];
    let cells = past.reduce((sum, state) => sum + this.cellsIn(state), 0);
    while (cells > MOST_CELLS) cells -= this.cellsIn(/** @type {State} */ (past.shift()));
    return new UndoStack(this.cellsIn, past);
  }

  withoutFuture() {
    return new UndoStack(this.cellsIn, this.past);
  }

  /** @param {State} present */
  undone(present) {
    return new UndoStack(this.cellsIn, this.past.slice(0, -1), [...this.future, present]);
  }

  /** @param {State} present */
  redone(present) {
    return new UndoStack(this.cellsIn, [...this.past, present], this.future.slice(0, -1));
  }
}
