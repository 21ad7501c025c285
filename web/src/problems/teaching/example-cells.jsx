import { valueColour } from "../../board/colours.js";
import { cellName, valueAt } from "../../state/grid.js";
import { Cells } from "./cells.jsx";

/**
 * @import { Cell } from "../../state/grid.js"
 * @import { Look, Props } from "./cells.jsx"
 * @import { Example } from "./example.js"
 */

/**
 * An example's grid. A typed digit edits it, and so does a tap while there is a brush.
 * @param {{example: Example, look?: (cell: Cell, value: number) => Look} & Omit<Props, "size" | "look">} props
 */
export function ExampleCells({ example, look, ...rest }) {
  const [grid, brush] = [example.grid.value, example.brush.value];
  /** @param {Cell} cell */
  function lookOf(cell) {
    const value = valueAt(grid, cell);
    return {
      text: value,
      name: `${value} at ${cellName(cell)}`,
      colour: valueColour(example.values, value),
      ...(brush === null && look?.(cell, value)),
    };
  }
  return (
    <Cells
      {...rest}
      {...(brush !== null && { onSpan: undefined, onChoose: (cell) => example.paint(cell, brush) })}
      size={grid}
      look={lookOf}
      onDigit={(cell, digit) => example.paint(cell, digit)}
    />
  );
}
