// The grids that an ambiguous text could mean, to choose from.
import { catalogue } from "#bridge";
import { styleOn, valueColour } from "../board/colours.js";
import { Button } from "../dom/controls.jsx";
import { rowOf } from "../state/grid.js";
import { useApp } from "../state/hooks.js";
import { contestText } from "../state/text.js";
import styles from "./readings.module.css";

// Readings differ at their top and left.
const [SHOWN_ROWS, SHOWN_COLUMNS] = [4, 6];

/** @param {{readings: import("#bridge").PossibleReading[]}} props */
export function Readings({ readings }) {
  const { store } = useApp();
  /** @param {import("#bridge").PossibleReading} reading */
  function choose({ problem, grid }) {
    // Written out, the choice lasts through a reload, and Undo takes it back.
    store.setText(contestText(problem, grid), { isReplacement: false });
    document.getElementById("answer")?.focus();
  }
  return (
    <div class={styles.readings}>
      {readings.map((reading) => (
        <Button onClick={() => choose(reading)}>
          <Corner {...reading} />
          It is {reading.meaning}{" "}
          <small>
            {reading.grid.rows} × {reading.grid.columns}
          </small>
        </Button>
      ))}
    </div>
  );
}

/** @param {import("#bridge").PossibleReading} props */
function Corner({ problem, grid }) {
  const { values } = catalogue.problems[problem];
  const rows = Array.from({ length: Math.min(grid.rows, SHOWN_ROWS) }, (_, index) => rowOf(grid, index + 1));
  return (
    <span class={styles.corner} aria-hidden="true">
      {rows.map((row) => (
        <span>
          {[...row.subarray(0, SHOWN_COLUMNS)].map((value) => (
            <b style={styleOn(valueColour(values, value))}>{value}</b>
          ))}
          {grid.columns > SHOWN_COLUMNS && "…"}
        </span>
      ))}
      {grid.rows > SHOWN_ROWS && "⋮"}
    </span>
  );
}
