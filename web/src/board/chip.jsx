import styles from "./board.module.css";
import { styleOn, valueColour } from "./colours.js";

/** @param {{values: number[], value: number}} props a value in running text, coloured as on the board */
export function Chip({ values, value }) {
  return (
    <span class={styles.chip} style={styleOn(valueColour(values, value))}>
      {value}
    </span>
  );
}
