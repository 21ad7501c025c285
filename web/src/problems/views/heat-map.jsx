// A heat map for the board, with its legend.
import { useMemo } from "preact/hooks";
import { levelColour } from "../../board/colours.js";
import { inDecimal } from "../../dom/numbers.jsx";
import { Progress } from "./result.jsx";
import styles from "./views.module.css";

/**
 * @import { Exact, Grid, Heat as Reply } from "#bridge"
 * @import { Heat } from "../../board/colours.js"
 * @typedef {{levels: Uint8Array}} Band the next whole rows, ahead of the reply
 */

// Up to this size, a new map comes within a frame or two, and dropping the old one would flicker.
const INSTANT_CELLS = 2500;
const RAMP_STOPS = 9;

/**
 * @param {string} name
 * @param {Grid} grid
 * @param {import("../../state/hooks.js").Asked<Reply, Band>} asked
 * @param {{isSigned?: boolean}} [options]
 * @returns {Pick<import("./view.js").Picture, "heat" | "legend">}
 */
export function useHeatMap(name, grid, asked, { isSigned = false } = {}) {
  const reply = grid.cells.length <= INSTANT_CELLS ? asked.latest : asked.reply;
  const heat = useMemo(() => heatOf(reply ? [reply] : asked.events, isSigned), [reply ?? asked.events.at(-1)]);
  const legend = (reply || asked.progress !== null) && (
    <>
      <b>{name}</b>
      {reply && heat ? <Scale heat={heat} low={reply.low} high={reply.high} /> : <Progress {...asked} />}
    </>
  );
  return { heat, legend };
}

/**
 * @param {{levels: Uint8Array}[]} bands
 * @param {boolean} isSigned
 * @returns {Heat | null}
 */
function heatOf(bands, isSigned) {
  const bytes = new Uint8Array(bands.reduce((length, { levels }) => length + levels.length, 0));
  let filled = 0;
  for (const { levels } of bands) {
    bytes.set(levels, filled);
    filled += levels.length;
  }
  const levels = new Int32Array(bytes.buffer);
  let [low, high] = [levels[0], levels[0]];
  for (let index = 1; index < levels.length; index++) {
    low = Math.min(low, levels[index]);
    high = Math.max(high, levels[index]);
  }
  return filled > 0 ? { levels, low, high, isSigned } : null;
}

/** @param {{heat: Heat, low: Exact, high: Exact}} props */
function Scale({ heat, low, high }) {
  const stops = Array.from({ length: RAMP_STOPS }, (_, stop) =>
    levelColour(heat, heat.low + ((heat.high - heat.low) * stop) / (RAMP_STOPS - 1)),
  );
  return (
    <span class={styles.scale}>
      <span>{inDecimal(low)}</span>
      <span class={styles.ramp} style={`background: linear-gradient(90deg, ${stops.join()})`} />
      <span>{inDecimal(high)}</span>
    </span>
  );
}
