// The address as a stored format. docs/formats.md describes version 1, which must open for ever.
import { catalogue } from "#bridge";
import { fromBase64, toUrlBase64 } from "../dom/base64.js";
import { placesOf } from "../state/navigation.js";
import { OWN } from "../state/own-names.js";

/**
 * @import { Grid } from "#bridge"
 * @import { Destination, Place } from "../state/navigation.js"
 * @typedef {Destination & {size?: {rows: number, columns: number}, data?: string, fingerprint?: string}} Link
 *   a grid that is too large for `data` has the fingerprint of its text
 */

// Long enough for any class within the contest's limits.
const LONGEST_DATA = 32_000;
const CHUNK = 32_768;
const FORMAT =
  /^#v1\.([a-z]+)(?:\.([1-9]\d{0,8})x([1-9]\d{0,8})(?:\.([\w-]+)|~([\w.]+))?)?(?:\/(learn|check|grade)(?:\/([\w-]+))?)?$/;
const HOMEWORK_FORMAT = /^#v1\.([a-z]+)\/homework(-decimal)?(\/check)?$/;

export class LinkError extends Error {}

/** @param {Link} link */
export function fragmentOf({ problem, size, data, fingerprint, place, step, homework }) {
  if (homework)
    return `#v1.${problem}/homework${homework === "decimal" ? "-decimal" : ""}${place === "check" ? "/check" : ""}`;
  const named = ["#v1", problem, size && `${size.rows}x${size.columns}`, data].filter(Boolean).join(".");
  const grid = fingerprint ? `${named}~${fingerprint}` : named;
  return place === placesOf(problem)[0] ? grid : [grid, place, step].filter(Boolean).join("/");
}

/**
 * @param {string} fragment
 * @returns {Link}
 */
export function parseLink(fragment) {
  if (/^#v(?!1\.)\d+\./.test(fragment)) throw new LinkError("it was made by a newer version of Gridlens");
  const [, assigned, decimal, check] = fragment.match(HOMEWORK_FORMAT) ?? [];
  if (Object.hasOwn(catalogue.problems, assigned))
    return { problem: assigned, place: check ? "check" : "learn", homework: decimal ? "decimal" : "exact" };
  const [, problem, rows, columns, data, fingerprint, place = placesOf(problem)[0], step] =
    fragment.match(FORMAT) ?? [];
  const isKnown = problem === OWN ? !rows && place !== "learn" : Object.hasOwn(catalogue.problems, problem);
  if (!isKnown) throw new LinkError("it is damaged");
  const size = rows ? { rows: Number(rows), columns: Number(columns) } : undefined;
  return { problem, size, data, fingerprint, place: /** @type {Place} */ (place), step };
}

/**
 * The fragment of a pasted text that is one of our links and nothing else.
 * @param {string} text
 */
export function fragmentIn(text) {
  return text.length < 2 * LONGEST_DATA ? (text.trim().match(/^[^\s#]*(#v\d+\.[a-z]\S*)$/)?.[1] ?? null) : null;
}

/**
 * @param {Uint8Array} cells
 * @returns {Promise<string | null>} null if they are too many for a link
 */
export async function packCells(cells) {
  const packed = await transformed(cells, CHUNK, new CompressionStream("deflate"), (LONGEST_DATA * 3) / 4);
  return packed && toUrlBase64(packed);
}

/**
 * @param {Link} link
 * @returns {Promise<Grid | null>} null if it holds none
 */
export async function unpackGrid({ problem, size, data }) {
  if (!size || !data) return null;
  const { square, largest_side: largestSide, values } = catalogue.problems[problem];
  const { rows, columns } = size;
  if (Math.max(rows, columns) > largestSide) throw new LinkError(`its grid is over the limit of ${largestSide} a side`);
  const cells = await Promise.resolve()
    // Deflate can expand a thousandfold, so it gets little at a time.
    .then(() => transformed(fromBase64(data), 1024, new DecompressionStream("deflate"), rows * columns))
    .catch(() => {
      throw new LinkError("it is damaged, perhaps cut short");
    });
  if (!cells) throw new LinkError("it is damaged, and holds more cells than its size allows");
  if (cells.length < rows * columns || (square && rows !== columns) || !holdsOnly(cells, values))
    throw new LinkError("it is damaged");
  return { rows, columns, cells };
}

/**
 * @param {Uint8Array} cells
 * @param {number[]} values
 */
function holdsOnly(cells, values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  for (let index = 0; index < cells.length; index++) if (cells[index] < low || cells[index] > high) return false;
  return true;
}

/**
 * Passes bytes through a stream a chunk at a time, giving up once the output is over the limit.
 * @param {Uint8Array} bytes
 * @param {number} chunk
 * @param {CompressionStream | DecompressionStream} stream
 * @param {number} limit
 */
async function transformed(bytes, chunk, stream, limit) {
  let [offset, resumed] = [0, performance.now()];
  const source = new ReadableStream({
    async pull(controller) {
      // Streams run on the main thread, so pause to keep the page responsive.
      if (performance.now() - resumed > 8) {
        await new Promise((resolve) => setTimeout(resolve));
        resumed = performance.now();
      }
      if (offset >= bytes.length) return controller.close();
      controller.enqueue(bytes.slice(offset, offset + chunk));
      offset += chunk;
    },
  });
  const reader = source.pipeThrough(stream).getReader();
  const output = new Uint8Array(limit);
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if (length + next.value.length > limit) {
      await reader.cancel();
      return null;
    }
    output.set(next.value, length);
    length += next.value.length;
  }
  return output.subarray(0, length);
}
