// A small grid in SVG, for pointer and keyboard. Cell (row, column) ends at x = column · UNIT, y = row · UNIT.
// biome-ignore-all lint/a11y: these rules expect HTML. The grid's roles are on SVG, and the tests run axe on it.
import { useRef, useState } from "preact/hooks";
import { styleOn } from "../../board/colours.js";
import { classes } from "../../dom/classes.js";
import { cellName, clamp, isSameCell } from "../../state/grid.js";
import { INK } from "./inks.js";
import styles from "./pictures.module.css";

/**
 * @import { ComponentChildren } from "preact"
 * @import { Cell, Size } from "../../state/grid.js"
 * @import { Ink } from "./formulas.jsx"
 *
 * @typedef {object} Look
 * @property {string | number} [text]
 * @property {string} [name] for screen readers; by default, the text and the place
 * @property {string} [colour] a background of its own
 * @property {Ink} [ink] or else a wash of this ink
 * @property {boolean} [isFaded]
 * @property {boolean} [isChosen]
 *
 * @typedef {object} Props
 * @property {string} label
 * @property {Size} size
 * @property {(cell: Cell) => Look} look
 * @property {[top: number, right: number, bottom: number, left: number]} [margins] in cells
 * @property {number} [gap] between cells, as a share of one
 * @property {(cell: Cell) => void} [onChoose] a tap, Enter or Space
 * @property {(from: Cell, to: Cell) => void} [onSpan] a drag, or an arrow; with Shift, `from` stays
 * @property {(cell: Cell, digit: number) => void} [onDigit]
 * @property {ComponentChildren} [children] drawn over the cells
 */

export const UNIT = 40;

/** @type {Record<string, Cell | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {(count: number) => number[]} from 0 */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {Props} props */
export function Cells({ label, size, look, margins = [0.1, 0.1, 0.1, 0.1], gap = 0.06, children, ...handlers }) {
  const { onChoose, onSpan, onDigit } = handlers;
  const { rows, columns } = size;
  /** @type {(cell: Cell) => Cell} */
  const within = ([row, column]) => [clamp(row, 1, rows), clamp(column, 1, columns)];
  const [visited, setVisited] = useState(/** @type {Cell} */ ([1, 1]));
  const cursor = within(visited);
  const anchor = useRef(cursor);
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));

  /** @param {MouseEvent} event */
  function cellUnder({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    return within([Math.ceil(y / UNIT), Math.ceil(x / UNIT)]);
  }

  /** @type {(cell: Cell, keepsAnchor: boolean) => void} */
  function visit(cell, keepsAnchor) {
    if (!keepsAnchor) anchor.current = cell;
    setVisited(cell);
    onSpan?.(within(anchor.current), cell);
  }

  /**
   * A press needs none of this: the browser moves the focus itself, and draws no cursor.
   * @param {Cell} cell
   * @param {boolean} keepsAnchor
   */
  function moveTo(cell, keepsAnchor) {
    visit(cell, keepsAnchor);
    /** @type {SVGElement | null | undefined} */
    const element = svg.current?.querySelector(`[data-cell="${cell}"]`);
    element?.focus({ preventScroll: true });
    return element;
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (event.button !== 0) return;
    if (onSpan) svg.current?.setPointerCapture(event.pointerId);
    visit(cellUnder(event), event.shiftKey);
  }

  /** @param {PointerEvent} event */
  function drag(event) {
    const isDragging = onSpan && svg.current?.hasPointerCapture(event.pointerId);
    if (isDragging && !isSameCell(cellUnder(event), cursor)) moveTo(cellUnder(event), true);
  }

  /** @type {(event: KeyboardEvent, cell: Cell) => void} */
  function type(event, cell) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[event.key];
    if (step)
      moveTo(within([cell[0] + step[0], cell[1] + step[1]]), event.shiftKey)?.scrollIntoView({ block: "nearest" });
    else if (event.key === "Enter" || event.key === " ") onChoose?.(cell);
    else if (/^\d$/.test(event.key)) onDigit?.(cell, Number(event.key));
    else return;
    event.preventDefault();
  }

  const isLive = Boolean(onChoose || onSpan || onDigit);
  const [top, right, bottom, left] = margins.map((margin) => margin * UNIT);
  const [width, height] = [left + columns * UNIT + right, top + rows * UNIT + bottom];
  return (
    <svg
      ref={svg}
      class={classes(styles.cells, onSpan && styles.dragged)}
      style={`--wide: ${width / UNIT}; --high: ${height / UNIT}`}
      viewBox={`${-left} ${-top} ${width} ${height}`}
      role="grid"
      aria-label={label}
      onPointerDown={press}
      onPointerMove={drag}
    >
      {range(rows).map((row) => (
        <g role="row">
          {range(columns).map((column) => {
            const cell = /** @type {Cell} */ ([row + 1, column + 1]);
            const order = isSameCell(cell, cursor) ? 0 : -1;
            return (
              <Square
                cell={cell}
                gap={gap}
                order={isLive ? order : undefined}
                onChoose={onChoose}
                onKey={type}
                {...look(cell)}
              />
            );
          })}
        </g>
      ))}
      <g class={styles.marks} aria-hidden="true">
        {children}
      </g>
    </svg>
  );
}

/**
 * @typedef {object} SquareProps
 * @property {Cell} cell
 * @property {number} gap
 * @property {number} [order] for Tab: 0 for the grid's cursor, and -1 for its other cells
 * @property {Props["onChoose"]} onChoose
 * @property {(event: KeyboardEvent, cell: Cell) => void} onKey
 */

/** @param {Look & SquareProps} props */
function Square({ cell, gap, order, onChoose, onKey, text = "", name, colour, ink, isFaded, isChosen }) {
  const side = (1 - gap) * UNIT;
  return (
    <g
      role="gridcell"
      class={classes(styles.cell, ink && styles.washed, ink && INK[ink], isFaded && styles.faded)}
      style={colour && `--fill: ${colour}; ${styleOn(colour)}`}
      transform={`translate(${centreOf(cell)})`}
      data-cell={String(cell)}
      tabindex={order}
      aria-label={name ?? `${text} at ${cellName(cell)}`}
      aria-selected={isChosen}
      onClick={() => onChoose?.(cell)}
      onKeyDown={(event) => onKey(event, cell)}
    >
      <rect class={styles.reach} x={-UNIT / 2} y={-UNIT / 2} width={UNIT} height={UNIT} />
      <rect class={styles.face} x={-side / 2} y={-side / 2} width={side} height={side} rx={4} />
      {order === 0 && (
        <rect class={styles.cursor} x={-0.36 * side} y={-0.36 * side} width={0.72 * side} height={0.72 * side} rx={2} />
      )}
      <text font-size={Math.min(4 + 0.36 * side, (1.32 * side) / String(text).length)}>{withMinus(text)}</text>
    </g>
  );
}

/** @type {(cell: Cell) => [x: number, y: number]} */
export const centreOf = ([row, column]) => [(column - 0.5) * UNIT, (row - 0.5) * UNIT];

/** @type {(text: string | number) => string} */
export const withMinus = (text) => String(text).replace("-", "−");
