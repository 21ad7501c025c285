/**
 * A pick's four lines, and the rectangle between them.
 * @param {import("../../board/pen.js").Pen} pen
 * @param {import("./lines.js").Lines} lines
 * @param {{fadesTheRest?: boolean}} [options]
 */
export function drawPick(pen, lines, { fadesTheRest = true } = {}) {
  if (fadesTheRest) pen.spotlight(lines);
  pen.lines([lines.top, lines.bottom], [lines.left, lines.right]);
  pen.box(lines);
}
