// Mouse, touch and pen on the board.
import { clamp } from "../state/grid.js";

/**
 * @import { Cell } from "../state/grid.js"
 *
 * @typedef {object} Spot where a pointer is
 * @property {Cell} cell the nearest one in sight
 * @property {boolean} isInside whether it is on that cell
 * @property {number} x in cells from the grid's left edge
 * @property {number} y
 * @property {import("./viewport.js").Box} shown the part of the grid that is in sight, in cells
 * @property {number} cellSide in pixels
 * @property {boolean} isTouch
 *
 * @typedef {{move(spots: Spot[]): void, cancel?(): void}} Drag a second finger cancels it
 *
 * @typedef {object} Tool
 * @property {(spot: Spot) => Drag | undefined} [press] without this, dragging pans
 * @property {(cell: Cell) => void} [choose] Enter, or a click where the tool has no `press`
 * @property {(cell: Cell | null) => void} [hover] the pointer or the cursor has moved
 * @property {(spot: Spot) => string} [cursorAt] a CSS cursor
 * @property {() => void} [dismiss] Escape
 * @property {() => void} [interrupt] keyboard input has ended: a pointer was pressed, or the focus has left
 */

const MIDDLE_BUTTON = 1;

/**
 * Two fingers, the middle button and Shift always pan. So does any drag that the tool has no use for.
 * @param {MouseEvent & Partial<TouchEvent>} event
 * @param {Tool} tool
 */
export function mayPan(event, tool) {
  if (event.button === MIDDLE_BUTTON || (event.touches?.length ?? 0) > 1) return true;
  return !event.button && (event.shiftKey || !tool.press);
}

/** @param {import("./controller.js").Controller} board */
export function listenToPointers(board) {
  const { canvas, viewport } = board;
  /** @type {Drag | undefined} */
  let drag;

  /**
   * @param {MouseEvent & {pointerType?: string}} event
   * @returns {Spot}
   */
  function spotOf(event) {
    const box = canvas.getBoundingClientRect();
    const [x, y] = viewport.toGrid(event.clientX - box.left, event.clientY - box.top);
    const { shown } = viewport;
    /** @type {(position: number, low: number, high: number) => number} */
    const nearest = (position, low, high) => clamp(Math.floor(position), Math.floor(low), Math.ceil(high) - 1) + 1;
    return {
      x,
      y,
      shown,
      cell: [nearest(y, shown.top, shown.bottom), nearest(x, shown.left, shown.right)],
      isInside: x >= shown.left && x < shown.right && y >= shown.top && y < shown.bottom,
      cellSide: viewport.placement.cellWidth,
      isTouch: event.pointerType === "touch",
    };
  }

  function endDrag() {
    drag = undefined;
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) {
      drag?.cancel?.();
      return endDrag();
    }
    const spot = spotOf(event);
    if (spot.isInside) board.cursor = spot.cell;
    board.showsCursor = false;
    board.tool.interrupt?.();
    board.repaint();
    if (event.button !== 0 || event.shiftKey) return;
    drag = board.tool.press?.(spot);
    if (drag && event.isTrusted) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const passed = event.getCoalescedEvents?.() ?? [];
    drag?.move((passed.length > 0 ? passed : [event]).map(spotOf));
    const spot = spotOf(event);
    if (!drag)
      canvas.style.cursor = board.tool.cursorAt?.(spot) ?? (spot.isInside && board.tool.choose ? "pointer" : "");
    board.tool.hover?.(spot.isInside ? spot.cell : null);
  });
  canvas.addEventListener("pointerup", endDrag);
  canvas.addEventListener("pointercancel", endDrag);
  canvas.addEventListener("pointerleave", () => board.tool.hover?.(null));
  canvas.addEventListener("click", (event) => {
    const [spot, tool] = [spotOf(event), board.tool];
    if (!tool.press && spot.isInside) tool.choose?.(spot.cell);
  });
}
