// One swap, in words.
import { Disclosure, Facts } from "../../dom/controls.jsx";
import { plain } from "../../dom/numbers.jsx";
import { cellName, valueAt } from "../../state/grid.js";
import { Digit } from "./digit.jsx";

/** @import { Cell, Grid } from "../../state/grid.js" */

/** @param {{grid: Grid, seats: Cell[], children?: import("preact").ComponentChildren}} props */
export function SwapSentence({ grid, seats: [one, other], children }) {
  return (
    <p>
      Swap the <Digit digit={valueAt(grid, one)} /> at {cellName(one)} with the <Digit digit={valueAt(grid, other)} />{" "}
      at {cellName(other)}. {children}
    </p>
  );
}

/** @param {{swap: import("#bridge").ClassroomSwapInParts}} props */
export function SwapChanges({ swap: { changes } }) {
  if (changes.length === 0) return null;
  return (
    <Disclosure summary={`${changes.length} seats change attention (+, −)`}>
      <Facts
        entries={changes.map(({ seat, before, after }) => [cellName(seat), `${plain(before)} → ${plain(after)}`])}
      />
    </Disclosure>
  );
}
