// What is drawn over a grid's cells.
import { centreOf, UNIT } from "./cells.jsx";

/**
 * @import { ComponentChildren } from "preact"
 * @import { Cell } from "../../state/grid.js"
 * @import { Ink } from "./formulas.jsx"
 */

/** @param {{cell: Cell, ink: Ink, gap?: number}} props */
export function Ring({ cell, ink, gap = 0.06 }) {
  const [[x, y], side] = [centreOf(cell), (1 - gap) * UNIT];
  const box = { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: 4 };
  return (
    <g class={`ring ink-${ink}`}>
      <rect class="halo" {...box} />
      <rect {...box} />
    </g>
  );
}

/** @param {{x: number, y: number, ink?: Ink, size?: number, isSymbol?: boolean, children: ComponentChildren}} props in cells */
export function Label({ x, y, ink = "faint", size = 14, isSymbol, children }) {
  return (
    <text class={`ink-${ink} ${isSymbol ? "symbol" : ""}`} x={x * UNIT} y={y * UNIT} font-size={size}>
      {children}
    </text>
  );
}
