// Colour scales. All come from ColorBrewer's colour-blind-safe set.
import { interpolatePuOr, interpolateYlGnBu, interpolateYlOrBr } from "d3-scale-chromatic";

/**
 * @typedef {object} Heat
 * @property {Int32Array} levels one for each cell, or for the first rows while the rest are on their way
 * @property {number} low
 * @property {number} high
 * @property {boolean} isSigned whether zero is the middle of the scale
 */

const HEAT_STEPS = 256;

/** @type {(values: number[], value: number) => string} */
export const valueColour = (values, value) =>
  interpolateYlGnBu(0.07 + (0.78 * (value - values[0])) / (values.length - 1));

/** @type {(isSigned: boolean, position: number) => string} */
const heatColour = (isSigned, position) =>
  isSigned ? interpolatePuOr(0.08 + 0.84 * position) : interpolateYlOrBr(0.04 + 0.88 * position);

/**
 * Where on its scale a level lies, from 0 to 1.
 * @param {Omit<Heat, "levels">} heat
 * @returns {(level: number) => number}
 */
function positions({ low, high, isSigned }) {
  const reach = Math.max(-low, high);
  const [start, span] = isSigned ? [-reach, 2 * reach] : [low, high - low];
  return (level) => (span > 0 ? Math.min(1, Math.max(0, (level - start) / span)) : 0.5);
}

/** @type {(heat: Omit<Heat, "levels">, level: number) => string} */
export const levelColour = (heat, level) => heatColour(heat.isSigned, positions(heat)(level));

/** @param {string} colour as "rgb(r, g, b)" */
const channels = (colour) => (colour.match(/\d+/g) ?? []).map(Number);

/** @param {string} colour */
const pixel = (colour) => new Uint32Array(Uint8Array.of(...channels(colour), 255).buffer)[0];

/** @param {number} packed a pixel */
export const channelsOf = (packed) => new Uint8Array(Uint32Array.of(packed).buffer, 0, 3);

/**
 * The pixel for each cell index.
 * @param {import("../state/grid.js").Grid} grid
 * @param {number[]} values
 * @param {Heat | null} [heat]
 * @returns {(index: number) => number}
 */
export function cellPixels({ cells }, values, heat) {
  const ofValue = new Uint32Array(256);
  for (const value of values) ofValue[value] = pixel(valueColour(values, value));
  if (!heat) return (index) => ofValue[cells[index]];

  const { levels, isSigned } = heat;
  const ofStep = Uint32Array.from({ length: HEAT_STEPS }, (_, step) =>
    pixel(heatColour(isSigned, step / (HEAT_STEPS - 1))),
  );
  const position = positions(heat);
  return (index) =>
    index < levels.length ? ofStep[Math.round(position(levels[index]) * (HEAT_STEPS - 1))] : ofValue[cells[index]];
}

/**
 * Black or white, whichever has the greater contrast.
 * @param {ArrayLike<number>} rgb
 */
export function inkOn(rgb) {
  const luminance = 0.2126 * (rgb[0] / 255) ** 2.2 + 0.7152 * (rgb[1] / 255) ** 2.2 + 0.0722 * (rgb[2] / 255) ** 2.2;
  return luminance > 0.18 ? "#000" : "#fff";
}

/** @param {string} colour the background of an element that holds text */
export const styleOn = (colour) => `background: ${colour}; color: ${inkOn(channels(colour))}`;
