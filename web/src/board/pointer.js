// Mouse, touch and pen on the board.
import { clamp } from "../state/grid.js";

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./board.js").Spot} Spot
 */

const MIDDLE_BUTTON = 1;
const REACH = { touch: 16, other: 7 };

/**
 * Two fingers, the middle button and Shift always pan. So does any drag that the tool has no use for.
 * @param {MouseEvent & Partial<TouchEvent>} event
 * @param {import("./board.js").Tool} tool
 */
export function mayPan(event, tool) {
  if (event.button === MIDDLE_BUTTON || (event.touches?.length ?? 0) > 1) return true;
  return !event.button && (event.shiftKey || !tool.press);
}

/** @param {Board} board */
export function listenToPointers(board) {
  const { canvas, owner } = board;
  /** @type {import("./board.js").Drag | undefined} */
  let drag;

  /**
   * @param {MouseEvent & {pointerType?: string}} event
   * @returns {Spot}
   */
  function spotOf(event) {
    const { rows, columns } = owner.scene().grid;
    const { cellWidth, area } = board.viewport.frame;
    const box = canvas.getBoundingClientRect();
    const [canvasX, canvasY] = [event.clientX - box.left, event.clientY - box.top];
    const [x, y] = board.viewport.toGrid(canvasX, canvasY);
    const isShown = canvasX >= area.left && canvasX <= area.right && canvasY >= area.top && canvasY <= area.bottom;
    return {
      x,
      y,
      cell: [clamp(Math.floor(y) + 1, 1, rows), clamp(Math.floor(x) + 1, 1, columns)],
      isInside: isShown && x >= 0 && y >= 0 && x < columns && y < rows,
      reach: (event.pointerType === "touch" ? REACH.touch : REACH.other) / cellWidth,
    };
  }

  /** @param {"end" | "cancel"} how */
  function finish(how) {
    drag?.[how]?.();
    drag = undefined;
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return finish("cancel");
    const spot = spotOf(event);
    if (spot.isInside) board.cursor = spot.cell;
    board.showsCursor = false;
    board.redraw();
    if (event.button !== 0 || event.shiftKey) return;
    drag = owner.tool().press?.(spot);
    if (drag && event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const passed = event.getCoalescedEvents?.() ?? [];
    drag?.move((passed.length > 0 ? passed : [event]).map(spotOf));
    const spot = spotOf(event);
    if (!drag) canvas.style.cursor = owner.tool().cursorAt?.(spot) ?? (spot.isInside ? "pointer" : "");
    board.hover(spot.isInside ? spot.cell : null);
  });
  canvas.addEventListener("pointerup", () => finish("end"));
  canvas.addEventListener("pointercancel", () => finish("end"));
  canvas.addEventListener("pointerleave", () => board.hover(null));
  canvas.addEventListener("click", (event) => {
    const [spot, tool] = [spotOf(event), owner.tool()];
    if (!tool.press && spot.isInside) tool.choose?.(spot.cell);
  });
}
