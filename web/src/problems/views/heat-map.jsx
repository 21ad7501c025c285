// A heat map for the board, with its legend.
import { useMemo } from "preact/hooks";
import { levelColour } from "../../board/colours.js";
import { inDecimal } from "../../dom/numbers.jsx";
import { Progress } from "./result.jsx";

/**
 * @import { Exact, Grid, Heat as Reply } from "#bridge"
 * @import { Heat } from "../../board/colours.js"
 * @typedef {{top: number, levels: Uint8Array, low: number, high: number}} Band whole rows, ahead of the reply
 */

// Up to this size, a new map comes within a frame or two, and dropping the old one would flicker.
const INSTANT_CELLS = 2500;
const RAMP_STOPS = 9;

/** @type {(bytes: Uint8Array) => Float32Array} */
const floats = (bytes) => new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);

/** @type {(value: Exact) => number} */
const levelOf = ({ numerator, denominator }) => Math.fround(Number(numerator) / Number(denominator));

/**
 * @param {string} name
 * @param {Grid} grid
 * @param {import("../../state/hooks.js").Asked<Reply, Band>} asked
 * @param {{isSigned?: boolean}} [options]
 * @returns {Pick<import("./view.js").Picture, "heat" | "legend">}
 */
export function useHeatMap(name, grid, asked, { isSigned = false } = {}) {
  const reply = grid.cells.length <= INSTANT_CELLS ? asked.latest : asked.reply;
  const partial = useBands(grid, asked.events, isSigned);
  const whole = useMemo(
    () => reply && { levels: floats(reply.levels), low: levelOf(reply.low), high: levelOf(reply.high), isSigned },
    [reply],
  );
  const legend = (reply || asked.progress !== null) && (
    <>
      <b>{name}</b>
      {reply && whole ? <Scale heat={whole} low={reply.low} high={reply.high} /> : <Progress {...asked} />}
    </>
  );
  return { heat: whole ?? partial, legend };
}

/**
 * The rows that have come so far.
 * @param {Grid} grid
 * @param {Band[]} bands
 * @param {boolean} isSigned
 * @returns {Heat | null}
 */
function useBands(grid, bands, isSigned) {
  const gathered = useMemo(
    () => ({ levels: new Float32Array(bands[0] ? grid.cells.length : 0), bands: 0 }),
    [bands[0]],
  );
  return useMemo(() => {
    const last = bands.at(-1);
    if (!last) return null;
    for (const { top, levels } of bands.slice(gathered.bands)) gathered.levels.set(floats(levels), top * grid.columns);
    gathered.bands = bands.length;
    const levels = gathered.levels.subarray(0, last.top * grid.columns + floats(last.levels).length);
    return { levels, low: last.low, high: last.high, isSigned };
  }, [bands.at(-1)]);
}

/** @param {{heat: Heat, low: Exact, high: Exact}} props */
function Scale({ heat, low, high }) {
  const stops = Array.from({ length: RAMP_STOPS }, (_, stop) =>
    levelColour(heat, heat.low + ((heat.high - heat.low) * stop) / (RAMP_STOPS - 1)),
  );
  return (
    <span class="scale">
      <span>{inDecimal(low)}</span>
      <span class="ramp" style={`background: linear-gradient(90deg, ${stops.join()})`} />
      <span>{inDecimal(high)}</span>
    </span>
  );
}
