// The tools that change cells.
import { cellsStroked } from "../../board/stroke.js";
import { flooded, isSameSize } from "../../state/grid.js";

/**
 * @import { Spot, Tool } from "../../board/pointer.js"
 * @import { Store } from "../../state/store.js"
 */

/**
 * @param {Store} store
 * @param {number} value
 * @returns {Tool}
 */
export function drawTool(store, value) {
  return {
    cursorAt: () => "crosshair",
    choose: (cell) => store.setCells([[cell, value]]),
    press(start) {
      const [problem, first] = [store.problem.peek(), store.grid.peek()];
      let last = start;
      const stroke = {
        /** @param {Spot[]} spots */
        move(spots) {
          // Undo can change the grid under a pointer that is still down.
          const grid = store.problem.peek() === problem && store.grid.peek();
          if (!grid || !first || !isSameSize(grid, first)) return;
          const cells = spots.flatMap((spot, index) => cellsStroked(spots[index - 1] ?? last, spot));
          last = spots[spots.length - 1];
          store.setCells(
            cells.map((cell) => [cell, value]),
            stroke,
          );
        },
        cancel: () => store.retract(stroke),
      };
      if (start.isInside) stroke.move([start]);
      return stroke;
    },
  };
}

/**
 * @param {Store} store
 * @param {number} value
 * @returns {Tool}
 */
export function floodTool(store, value) {
  return {
    cursorAt: () => "cell",
    choose(cell) {
      const grid = store.grid.peek();
      const filled = grid && flooded(grid, cell, value);
      if (filled && filled !== grid) store.redraw(filled);
    },
  };
}
