// What is drawn over a grid's cells.

import { classes } from "../../dom/classes.js";
import { centreOf, UNIT } from "./cells.jsx";
import { INK } from "./inks.js";
import styles from "./pictures.module.css";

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
    <g class={classes(styles.ring, INK[ink])} data-testid="ring">
      <rect class={styles.halo} {...box} />
      <rect {...box} />
    </g>
  );
}

/** @param {{x: number, y: number, ink?: Ink, size?: number, isSymbol?: boolean, children: ComponentChildren}} props in cells */
export function Label({ x, y, ink = "faint", size = 14, isSymbol, children }) {
  return (
    <text class={classes(INK[ink], isSymbol && styles.symbol)} x={x * UNIT} y={y * UNIT} font-size={size}>
      {children}
    </text>
  );
}

/** @param {Ink} [ink] of a number on a line, if it stands out */
export const badgeClass = (ink) => classes(styles.badge, ink && styles.strong, ink && INK[ink]);
