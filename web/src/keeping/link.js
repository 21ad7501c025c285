// The address as a stored format. docs/formats.md describes version 1, which must open for ever.
import { catalogue } from "gridlens:build";
import { fromBase64, toUrlBase64 } from "../bytes.js";

/** @typedef {import("../grid.js").Grid} Grid */

// Long enough for any class within the contest's limits.
const LONGEST_LINK = 32_000;
const CHUNK = 32_768;
const FORMAT = /^#v1\.([a-z]+)(?:\.([1-9]\d{0,8})x([1-9]\d{0,8})\.([\w-]+))?$/;

export class LinkError extends Error {}

/** @type {(problem: string) => string} */
export const problemLink = (problem) => `#v1.${problem}`;

/**
 * @param {string} problem
 * @param {Grid} grid
 * @returns {Promise<string | null>} null if the grid is too large
 */
export async function linkTo(problem, { rows, columns, cells }) {
  const packed = await transformed(cells, CHUNK, new CompressionStream("deflate"), (LONGEST_LINK * 3) / 4);
  return packed && `${problemLink(problem)}.${rows}x${columns}.${toUrlBase64(packed)}`;
}

/**
 * @param {string} fragment
 * @returns {Promise<{problem: string, grid: Grid | null}>}
 */
export async function openLink(fragment) {
  if (/^#v(?!1\.)\d+\./.test(fragment)) throw new LinkError("it was made by a newer version of Gridlens");
  const [, problem, height, width, payload] = fragment.match(FORMAT) ?? [];
  if (!Object.hasOwn(catalogue.problems, problem)) throw new LinkError("it is damaged");
  if (!payload) return { problem, grid: null };

  const { square, largestSide, values } = catalogue.problems[problem];
  const [rows, columns] = [Number(height), Number(width)];
  if (Math.max(rows, columns) > largestSide) throw new LinkError(`its grid is over the limit of ${largestSide} a side`);
  const cells = await Promise.resolve()
    // Deflate can expand a thousandfold, so it gets little at a time.
    .then(() => transformed(fromBase64(payload), 1024, new DecompressionStream("deflate"), rows * columns))
    .catch(() => {
      throw new LinkError("it is damaged, perhaps cut short");
    });
  if (!cells) throw new LinkError("it is damaged: it unpacks past the limit of its own size");
  if (cells.length < rows * columns || (square && rows !== columns) || !holdsOnly(cells, values))
    throw new LinkError("it is damaged");
  return { problem, grid: { rows, columns, cells } };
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
      // Streams run on the main thread, so let it breathe.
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
