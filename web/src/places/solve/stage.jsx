// The board, with its tools above and its caption below.
import { useSignal } from "@preact/signals";
import { Board } from "../../board/board.jsx";
import { classes } from "../../dom/classes.js";
import { cellName, isSameCell, valueAt } from "../../state/grid.js";
import { useApp } from "../../state/hooks.js";
import layout from "./layout.module.css";
import { drawTool, floodTool } from "./painting.js";
import styles from "./stage.module.css";
import { Toolbar, UndoAndZoom } from "./toolbar.jsx";

/**
 * @import { Signal } from "@preact/signals-core"
 * @import { Tool } from "../../board/pointer.js"
 * @import { Cell, Grid } from "../../state/grid.js"
 * @import { Mode, SolveState } from "./state.js"
 */

const LABEL = "The grid. Arrow keys move the cursor, a digit sets its cell, and Enter selects it.";

/** @param {{state: SolveState}} props */
export function Stage({ state }) {
  const { store, tell } = useApp();
  const hovered = useSignal(/** @type {Cell | null} */ (null));
  const isRead = store.grid.value !== null;
  const { preview, heat, overlay, legend, tool: exploring = {} } = isRead ? state.picture.value : {};
  const [grid, values, brush] = [preview ?? state.grid.value, state.values.value, state.brush.value];

  /** @type {Record<Mode, Tool>} */
  const tools = {
    explore: exploring,
    draw: drawTool(store, brush),
    flood: floodTool(store, brush),
    pan: { cursorAt: () => "grab" },
  };
  /** @param {Cell | null} cell */
  function hover(cell) {
    if (isSameCell(cell, hovered.peek())) return;
    hovered.value = cell;
    exploring.hover?.(cell);
  }
  /** @type {(cell: Cell, digit: number) => void} */
  function onDigit(cell, digit) {
    if (preview) tell({ text: "This is a preview, so its cells cannot be changed.", tone: "notice" });
    else if (values.includes(digit)) store.setCells([[cell, digit]]);
    else tell({ text: `A cell here holds ${values[0]} to ${values.at(-1)}, not ${digit}.` });
  }

  return (
    <section class={classes(styles.stage, layout.stage)} aria-label="Picture">
      <Toolbar state={state} />
      <div class={styles.easel}>
        <Board
          id="board"
          class={styles.board}
          label={LABEL}
          {...{ grid, values, heat, overlay, onDigit }}
          tool={{ ...tools[state.mode.value], hover, interrupt: exploring.interrupt }}
          viewportRef={state.viewportRef}
          isZoomable
        />
        <p class={styles.veil} hidden={isRead}>
          <span>This is the last grid that was read.</span>
        </p>
      </div>
      <div class={styles.caption} data-testid="caption">
        <div class={styles.legend} data-testid="legend">
          {legend || state.size.value}
        </div>
        <Readout grid={grid} hovered={hovered} />
        <UndoAndZoom state={state} />
      </div>
    </section>
  );
}

/** @param {{grid: Grid, hovered: Signal<Cell | null>}} props */
function Readout({ grid, hovered: { value: cell } }) {
  const isOnGrid = cell && cell[0] <= grid.rows && cell[1] <= grid.columns;
  return (
    <p class={styles.readout} data-testid="readout">
      <span>{isOnGrid && `${cellName(cell)}: ${valueAt(grid, cell)}`}</span>
    </p>
  );
}
