// The class that runs through the lesson, drawn as seats with edges between them.
import { signal } from "@preact/signals-core";
import { catalogue } from "#bridge";
import { valueColour } from "../../../board/colours.js";
import { classes } from "../../../dom/classes.js";
import { cellName, isSameCell, valueAt } from "../../../state/grid.js";
import { centreOf, UNIT, withMinus } from "../../teaching/cells.jsx";
import { Example } from "../../teaching/example.js";
import { ExampleCells } from "../../teaching/example-cells.jsx";
import { badgeClass, Label, Ring } from "../../teaching/marks.jsx";
import styles from "./lesson.module.css";

/**
 * @import { ComponentChildren } from "preact"
 * @import { Cell } from "../../../state/grid.js"
 * @import { Look } from "../../teaching/cells.jsx"
 * @import { Ink } from "../../teaching/formulas.jsx"
 */

const GAPS = { compact: 0.14, crowded: 0.28, spacious: 0.54 };

export const room = new Example("classroom", "room");
export const DIGITS = catalogue.problems.classroom.values;

const seat = signal(/** @type {Cell} */ ([2, 4]));

export const currentSeat = () => room.nearest(seat.value);

/** @param {Cell} cell */
export function setSeat(cell) {
  seat.value = cell;
}

/** @type {(example: Example) => boolean} whether numbers on the edges would be too small to read */
export const isCrowded = ({ grid }) => grid.value.rows > 4 || grid.value.columns > 5;

/** @type {(whole: number) => string} */
export const withSign = (whole) => (whole > 0 ? "+" : "") + withMinus(whole);

/**
 * @typedef {object} Props
 * @property {Example} [example]
 * @property {[Cell, Ink][]} rings
 * @property {boolean} [isCompact] with no edges, and only the ringed seats in colour
 * @property {[Cell, number][]} [taken] seats that are shown with a new digit
 * @property {(cell: Cell) => void} [onChoose]
 * @property {ComponentChildren} [children] links
 */

/** @param {Props} props */
export function Room({ example = room, rings, isCompact, taken = [], onChoose, children }) {
  const spacing = isCompact ? "compact" : isCrowded(example) ? "crowded" : "spacious";
  const gap = GAPS[spacing];

  /** @type {(cell: Cell, own: number) => Look} */
  function look(cell, own) {
    const [, digit] = taken.find(([each]) => isSameCell(each, cell)) ?? [];
    const isChosen = rings.some(([each]) => isSameCell(each, cell));
    if (digit === undefined) return { isChosen, isFaded: isCompact && rings.length > 0 && !isChosen };
    return {
      isChosen,
      text: digit,
      name: `${digit}, was ${own}, at ${cellName(cell)}`,
      colour: valueColour(DIGITS, digit),
    };
  }
  return (
    <div
      class={classes(styles.room, spacing === "spacious" && styles.spacious, spacing === "crowded" && styles.crowded)}
    >
      <ExampleCells
        label="The class"
        example={example}
        gap={gap}
        margins={[0.05, 0.05, 0.05, 0.05]}
        look={look}
        onChoose={onChoose}
      >
        {children}
        {spacing === "spacious" &&
          example.brush.value === null &&
          taken.map(([cell]) => (
            <Label x={cell[1] - 0.89} y={cell[0] - 0.87} size={5.5}>
              was {valueAt(example.grid.value, cell)}
            </Label>
          ))}
        {rings.map(([cell, ink]) => (
          <Ring cell={cell} ink={ink} gap={gap - 0.06} />
        ))}
      </ExampleCells>
    </div>
  );
}

/**
 * An edge with a number on it.
 * @param {{seats: Cell[], ink?: Ink, isShared?: boolean, onClick?: () => void, children: string | number}} props
 *   `isShared`: the other seat has a number on this edge too
 */
export function Link({ seats, ink, isShared, onClick, children }) {
  const [[x1, y1], [x2, y2]] = seats.map(centreOf);
  const [isAcross, reach] = [y1 === y2, (GAPS.spacious * UNIT) / 2];
  const [x, y] = [(x1 + x2) / 2, (y1 + y2) / 2 + (isShared ? 5 * Math.sign(y1 - y2 || x1 - x2) : 0)];
  const { length } = String(children);
  const [width, fontSize] = length > 3 ? [16, 5.2] : [Math.max(9.5, 3 + 3.8 * length), 6];
  const ends = isAcross ? { x1: -reach, x2: reach } : { y1: -reach, y2: reach };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard chooses an edge by its seats
    <g
      class={classes(badgeClass(ink), styles.link, !ink && styles.plain)}
      transform={`translate(${x} ${y})`}
      onClick={onClick}
    >
      {onClick && <circle class={styles.target} r={reach} />}
      {(isAcross || !isShared) && <line {...ends} />}
      <rect x={-width / 2} y={-4.75} width={width} height={9.5} rx={4.75} />
      <text font-size={fontSize}>{children}</text>
    </g>
  );
}
