// The keys of the focused board. docs/guide.md lists them.

/** @typedef {import("../state/grid.js").Cell} Cell */

const PAGE = 10;
export const ZOOM_STEP = 1.6;

/** @param {import("./controller.js").Controller} board */
export function listenToKeys(board) {
  const { canvas, viewport } = board;

  /** @type {Record<string, () => void>} */
  const toolCommands = {
    Enter: () => board.tool.choose?.(board.cursor),
    " ": () => board.tool.choose?.(board.cursor),
    Escape: () => board.tool.dismiss?.(),
  };
  /** @type {Record<string, () => void>} */
  const zoomCommands = {
    "+": () => viewport.zoomBy(ZOOM_STEP),
    "=": () => viewport.zoomBy(ZOOM_STEP),
    "-": () => viewport.zoomBy(1 / ZOOM_STEP),
    f: () => viewport.fit(),
  };

  canvas.addEventListener("keydown", (event) => {
    if (event.altKey) return;
    const hasControl = event.ctrlKey || event.metaKey;
    const target = destination(event.key, hasControl, event.shiftKey ? PAGE : 1, board.cursor);
    const commands = { ...toolCommands, ...(board.props.isZoomable && zoomCommands) };
    if (target) {
      board.moveCursor(target);
    } else if (!hasControl && /^\d$/.test(event.key)) {
      board.props.onDigit?.(board.cursor, Number(event.key));
      board.moveCursor(board.cursor);
    } else if (!hasControl && event.key in commands) {
      commands[event.key]();
    } else {
      return;
    }
    event.preventDefault();
  });
  canvas.addEventListener("focus", () => {
    if (canvas.matches(":focus-visible")) board.moveCursor(board.cursor);
  });
  canvas.addEventListener("blur", () => {
    board.tool.interrupt?.();
    board.repaint();
  });
}

/**
 * @param {string} key
 * @param {boolean} hasControl
 * @param {number} step
 * @param {Cell} cursor
 */
function destination(key, hasControl, step, [row, column]) {
  const end = Number.POSITIVE_INFINITY;
  /** @type {Record<string, Cell | undefined>} */
  const destinations = {
    ArrowUp: [row - step, column],
    ArrowDown: [row + step, column],
    ArrowLeft: [row, column - step],
    ArrowRight: [row, column + step],
    Home: [hasControl ? 1 : row, 1],
    End: [hasControl ? end : row, end],
  };
  return destinations[key];
}
