/** A pointer at y and x, in cells from the corner, on a board of which `shown` is in sight. */
export function spotAt(y, x, shown, { cellSide = 40, isTouch = false } = {}) {
  const isInside = x >= shown.left && x < shown.right && y >= shown.top && y < shown.bottom;
  return { x, y, shown, cell: [Math.floor(y) + 1, Math.floor(x) + 1], isInside, cellSide, isTouch };
}

export const whole = (rows, columns = rows) => ({ top: 0, left: 0, bottom: rows, right: columns });
