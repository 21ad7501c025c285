// The board that runs through the lesson, with its pick, and the marks that its steps share.
import { signal } from "@preact/signals-core";
import { classes } from "../../../dom/classes.js";
import { UNIT } from "../../teaching/cells.jsx";
import { Example } from "../../teaching/example.js";
import { ExampleCells } from "../../teaching/example-cells.jsx";
import { Values } from "../../teaching/figure.jsx";
import { INK } from "../../teaching/inks.js";
import { badgeClass } from "../../teaching/marks.jsx";
import pictures from "../../teaching/pictures.module.css";
import { linesAround } from "../lines.js";

/**
 * @import { ComponentChildren } from "preact"
 * @import { Cell } from "../../../state/grid.js"
 * @import { Look } from "../../teaching/cells.jsx"
 * @import { Ink } from "../../teaching/formulas.jsx"
 * @import { Lines } from "../lines.js"
 */

export const board = new Example("rectangles", "board");

/** The value that the later steps count. */
export const counted = signal(1);

const corners = signal(
  /** @type {Cell[]} */ ([
    [2, 2],
    [3, 4],
  ]),
);

/** @type {(from: Cell, to: Cell) => void} */
export function setPick(from, to) {
  corners.value = [from, to];
}

export const currentPick = () => linesAround(board.nearest(corners.value[0]), board.nearest(corners.value[1]));

/** @type {(lines: Lines, cell: Cell) => boolean} */
export const encloses = ({ top, bottom, left, right }, [row, column]) =>
  top < row && row <= bottom && left < column && column <= right;

/** @type {(isCounted: boolean) => Look} once one value is fixed, a cell either counts or does not */
export const dotted = (isCounted) => ({ colour: undefined, text: isCounted ? "●" : "" });

export const ChooseCounted = () => (
  <div class="row">
    <small>Count the value</small>
    <Values label="Count" values={board.values} chosen={counted} />
  </div>
);

/** @param {{across?: number[], down?: number[], ink: Ink, example?: Example}} props lines that pass the board's edges */
export function RuledLines({ across = [], down = [], ink, example = board }) {
  const { rows, columns } = example.grid.value;
  const reach = 0.22;
  const ends = [
    ...across.map((y) => [-reach, y, columns + reach, y]),
    ...down.map((x) => [x, -reach, x, rows + reach]),
  ].map((line) => line.map((each) => each * UNIT));
  return (
    <g class={INK[ink]}>
      {ends.map(([x1, y1, x2, y2]) => (
        <line {...{ x1, y1, x2, y2 }} />
      ))}
    </g>
  );
}

/** @param {{lines: Lines, ink: Ink, kind: "region" | "frame"}} props */
export function Box({ lines: { top, bottom, left, right }, ink, kind }) {
  const [x, y, width, height] = [left, top, right - left, bottom - top].map((each) => each * UNIT);
  return (
    <rect
      class={classes(kind === "region" ? pictures.region : pictures.frame, INK[ink])}
      {...{ x, y, width, height }}
      rx={2}
    />
  );
}

/** @param {{x: number, y: number, ink?: Ink, children: ComponentChildren}} props a number on a line, placed in cells */
export function Badge({ x, y, ink, children = "?" }) {
  return (
    <g class={badgeClass(ink)} transform={`translate(${x * UNIT} ${y * UNIT})`}>
      <circle r={ink ? 11.5 : 9.5} />
      <text font-size={11.5}>{children}</text>
    </g>
  );
}

/** @param {{lines?: Lines, onSpan?: typeof setPick}} props */
export function PickedBoard({ lines, onSpan }) {
  return (
    <ExampleCells
      label="The board"
      example={board}
      margins={[0.3, 0.3, 0.3, 0.3]}
      look={(cell) => ({ isFaded: lines && !encloses(lines, cell), isChosen: lines && encloses(lines, cell) })}
      onSpan={onSpan}
    >
      {lines && <RuledLines across={[lines.top, lines.bottom]} down={[lines.left, lines.right]} ink="main" />}
    </ExampleCells>
  );
}
